//! Between a step's progress and its stored form.

use nimlab_lessons::{
    learn::{Attempt, Phase, StageProgress, Status, StepProgress, Work},
    pupil::OldProgress,
};

use crate::stored::{self, same_variants};

/// Writes `From` in both directions for two structs with the same fields. A field whose type differs
/// is followed by its conversion.
macro_rules! same_fields {
    ($one:ty, $other:ty: $($fields:tt)+) => {
        same_fields!(@from $one, $other: $($fields)+);
        same_fields!(@from $other, $one: $($fields)+);
    };
    (@from $from:ty, $to:ty: $($field:ident $(= $converted:expr)?),+) => {
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                type Source = $from;
                let Source { $($field),+ } = value;
                Self { $($field $(: $converted)?),+ }
            }
        }
    };
}

same_variants!(Status, stored::Status: NotBegun, Begun, Finished, ShownAlone);
same_variants!(Phase, stored::Phase: Asking, Starter, Refuted, Solved);
same_fields!(OldProgress, stored::Progress: stage, wins, losses, done);
same_fields!(Attempt, stored::Attempt: time, stage, rules, board, left, right, evidence);
same_fields!(Work, stored::Work:
    seed, task, phase = phase.into(), game, picks, tried, misses, hints, setbacks);
same_fields!(StageProgress, stored::Stage: time, status = status.into(), work = work.map(Into::into));
same_fields!(StepProgress, stored::News:
    status = status.into(),
    stages = stages.into_iter().map(|(id, stage)| (id, stage.into())).collect(),
    attempts = attempts.into_iter().map(Into::into).collect());
