//! A report as a table with a row for each pupil. It is made in the teacher's browser, which
//! alone has the real names.

use nimlab_lessons::{
    guide::{question_in, status_heading, step_name},
    learn::{Status, Step},
};
use nimlab_play::Animal;
use nimlab_words::{Phrase, phrase};

use crate::{
    PupilReport, Report,
    activities::question::{Answer, Question, QuestionReport},
};

impl Report {
    /// The columns that every pupil has. Then come one for each question, one for the reasons in
    /// each step that has any, and one for the status of each of the [steps begun](Self::steps_begun).
    pub const FIXED_COLUMNS: usize = 8;

    /// The steps of Learn that somebody in the class has begun.
    pub fn steps_begun(&self) -> Vec<&'static Step> {
        let is_begun = |step: &&Step| {
            self.pupils.iter().any(|pupil| pupil.seat.parts.learn.status(step) > Status::NotBegun)
        };
        Step::all().filter(is_begun).collect()
    }

    /// The headings, and then the rows.
    pub fn table(
        &self,
        name_of: &dyn Fn(u8) -> String,
        say: &dyn Fn(&Phrase) -> String,
        in_words: &dyn Fn(&Question, &Answer) -> String,
    ) -> Vec<Vec<String>> {
        let reason =
            |pupil: &PupilReport, step: &Step| pupil.seat.parts.learn.words(step).to_owned();
        let reasoned: Vec<&Step> = Step::all()
            .filter(|step| self.pupils.iter().any(|pupil| !reason(pupil, step).is_empty()))
            .collect();
        let (begun, counted) =
            (self.steps_begun(), [Status::ShownAlone, Status::Finished, Status::Begun]);
        let first = ["summary-seat", "summary-name", "summary-games", "summary-wins"];
        let headings = (first.map(Phrase::new).into_iter())
            .chain(counted.map(status_heading))
            .chain([phrase!("summary-at")])
            .chain(self.questions.iter().map(QuestionReport::heading))
            .chain(reasoned.iter().map(|step| question_in(step).unwrap_or_else(|| step.title())))
            .chain(begun.iter().map(|step| step_name(step)));

        let row = |pupil: &PupilReport| {
            let (seat, learned) = (&pupil.seat, &pupil.seat.parts.learn);
            let count = |status| Step::all().filter(|step| learned.status(step) == status).count();
            let mut cells = vec![
                say(&Animal(seat.number).name()),
                name_of(seat.number),
                pupil.games.to_string(),
                pupil.wins.to_string(),
            ];
            cells.extend(counted.map(|status| count(status).to_string()));
            cells.push(
                Step::named(&learned.at).map(|step| say(&step_name(step))).unwrap_or_default(),
            );
            cells.extend(self.questions.iter().map(|question| {
                let answer = question.answers.iter().find(|(by, _)| *by == seat.number);
                let answer = question.question().zip(answer);
                answer.map(|(question, (_, answer))| in_words(question, answer)).unwrap_or_default()
            }));
            cells.extend(reasoned.iter().map(|step| reason(pupil, step)));
            cells.extend(begun.iter().map(|step| say(&learned.status(step).name())));
            cells
        };
        let headings = headings.map(|heading| say(&heading)).collect();
        [headings].into_iter().chain(self.pupils.iter().map(row)).collect()
    }
}

/// A pupil's words on at most `most` lines, with no empty one. Slashes stand for further breaks.
pub fn on_few_lines(text: &str, most: usize) -> String {
    let lines = text.split(['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}']);
    let lines: Vec<&str> = lines.map(str::trim).filter(|line| !line.is_empty()).collect();
    lines.join(if lines.len() <= most { "\n" } else { " / " })
}
