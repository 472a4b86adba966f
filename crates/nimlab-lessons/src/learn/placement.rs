//! Where on the paths a way of playing puts a pupil.

use super::Step;
use crate::evidence::{TakeGame, Way};

impl Step {
    /// The first step with an idea that `way` lacks. With no way found, it is the path's first.
    pub fn after(way: Option<Way>, game: &TakeGame) -> &'static Self {
        let id = match way {
            Some(Way::FirstSafe) => "take-up-to-three",
            Some(Way::Multiples | Way::SafeNumbers) => "multiples",
            _ if game.has_one_row() => "1-2-nim",
            None | Some(Way::Random | Way::TakesOne | Way::TakesMost | Way::LastMove) => "one-row",
            Some(Way::OneRow | Way::TakesARow | Way::EvenTotal | Way::EvenRows) => "equal-rows",
            // On two rows, the last two play just as the first does.
            Some(Way::EqualRows | Way::AnyTwin | Way::Sum) => "several-pairs",
            Some(Way::Pairs) => "1-2-3",
            Some(Way::OneTwoThree | Way::Sequence) => "3-4-5",
            Some(Way::OneFourFive) => "third-row",
            Some(Way::Groups) => "base-two",
        };
        Self::named(id).expect("the paths have these steps")
    }
}
