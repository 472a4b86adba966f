//! Joining two copies of one pupil's work, such as the school's and the one from home.

use std::mem;

use super::{Note, Pupil};

impl Pupil {
    /// Adds all that `other` has. Where the two conflict, the newer copy wins.
    pub fn merge(&mut self, mut other: Self) {
        let id = self.id;
        if other.changed > self.changed {
            mem::swap(self, &mut other);
        }
        self.id = id;
        if self.name.trim().is_empty() {
            self.name = other.name.clone();
        }
        self.language = self.language.take().or(other.language.take());

        for map in other.reply_maps() {
            let mut joined = self.reply_map(map.setup());
            joined.fill_in(&map);
            self.keep_reply_map(joined);
        }
        for (step, theirs) in other.steps {
            self.steps.entry(step).or_default().merge(theirs);
        }
        for (rules, theirs) in other.charts {
            let marks = self.charts.entry(rules).or_default();
            for (board, mark) in theirs {
                let kept = marks.entry(board).or_insert(mark);
                if mark.is_proved() && !kept.is_proved() {
                    *kept = mark;
                }
            }
        }
        other.charted.retain(|setup| !self.charted.contains(setup));
        self.charted.append(&mut other.charted);
        for theirs in other.notes {
            match self.notes.iter_mut().find(|note| note.link == theirs.link) {
                Some(note) => note.merge(theirs),
                None => self.notes.push(theirs),
            }
        }
    }
}

impl Note {
    /// If the two copies have different words, both are kept, since nobody can tell which the pupil wants.
    fn merge(&mut self, other: Self) {
        if self.words.contains(other.words.trim()) {
            return;
        }
        self.words = match other.words.contains(self.words.trim()) {
            true => other.words,
            false => format!("{}\n\n{}", self.words, other.words),
        };
    }
}
