//! No message names an idea before the pupil has used it, however they get on.

use nimlab_lessons::learn::{PATHS, StageOutcome};
use regex::Regex;

use super::learner::{Learner, Manner, say};

/// Words that give an idea away, and the first stage in which they may be said.
const SECRETS: [(&str, &str, &str); 8] = [
    ("safe", "equal-rows", "safe"),
    ("1-2-3", "1-2-3", "find"),
    ("1-4-5", "3-4-5", "find"),
    ("1, 2, 4|8, 4, 2|bundle", "which-sizes", "next-size"),
    ("group", "groups", "bundle"),
    ("partner", "groups", "rule"),
    ("digit|base two|nim-sum|column", "base-two", "cards"),
    ("multiple", "take-up-to-three", "rule"),
];

#[test]
fn nothing_is_named_before_its_stage() {
    for (path, manner) in PATHS
        .iter()
        .flat_map(|path| [Manner::Guesses, Manner::TakesHelp].map(|manner| (path, manner)))
    {
        let is_on_path = |id: &str| path.steps.iter().any(|step| step.id == id);
        let mut kept: Vec<_> =
            SECRETS.iter().filter(|(words, id, _)| is_on_path(id) || *words != "safe").collect();
        let mut patterns: Vec<Regex> =
            kept.iter().map(|(words, ..)| Regex::new(&format!("(?i){words}")).unwrap()).collect();
        for step in path.steps {
            let mut learner = Learner::new(step, "random", manner, 2);
            let title = say(&step.title());
            while !learner.outcomes.contains(&StageOutcome::StepFinished) {
                while let Some(met) = kept
                    .iter()
                    .position(|(_, id, stage)| (*id, *stage) == (step.id, learner.stage()))
                {
                    (_, _) = (kept.remove(met), patterns.remove(met));
                }
                let captions = learner.items().into_iter().map(|item| say(&item.caption));
                for text in captions.chain([learner.said(), title.clone()]) {
                    assert!(
                        !patterns.iter().any(|secret| secret.is_match(&text)),
                        "{}: {text}",
                        step.id
                    );
                }
                learner.act();
            }
        }
        assert!(kept.iter().all(|(_, id, _)| !is_on_path(id)), "a secret's stage never came");
    }
}
