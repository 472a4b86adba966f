mod opponent;

use std::collections::VecDeque;

use nimlab_engine::{Game, Illegal, Move, Player, Position, Record, Solver};
use nimlab_words::{Phrase, phrase};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::{
    Against, Hint, Known, Match, Piece, Players, Side,
    games::{self, Touches},
    hand::Hand,
    limits,
    moves::Grip,
    scene::Scene,
};

/// One game in progress: whose turn it is, what is lifted, undo and hints. The page and the
/// terminal both play through it.
pub struct Table {
    game: Match,
    solver: Solver,
    rng: Pcg64,
    turn: Turn,
    /// What the last move lifted, so that the pieces left behind can be seen closing up.
    last_hand: Hand,
    ticket: Ticket,
    teaches: bool,
    /// Moves of the game that it follows which are still to be shown.
    coming: VecDeque<Move>,
}

/// What lasts only until the position changes.
#[derive(Default)]
struct Turn {
    hand: Hand,
    searching: bool,
    planned: Option<Move>,
    proposed: Option<Move>,
    hint: Option<Hint>,
    refusal: Option<Phrase>,
}

/// Permits one step of the computer's move. Any change to the game voids it, so a timer that fires
/// after an undo does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u64);

impl Table {
    /// Sits down to `game`, if it has a first move and can be solved.
    pub fn new(game: Match, seed: u64) -> Result<Self, Phrase> {
        let setup = game.record.setup();
        limits::has_first_move(setup)?;
        let mut solver = Solver::new(setup.ending());
        if game.players.computer_at(Side::Far).is_some() {
            solver.check_size(setup.start())?;
        }
        // Starting from the seed keeps an old table's tickets from fitting a new one.
        let ticket = Ticket(seed);
        Ok(Self {
            game,
            solver,
            rng: Pcg64::seed_from_u64(seed),
            turn: Turn::default(),
            last_hand: Hand::default(),
            ticket,
            teaches: false,
            coming: VecDeque::new(),
        })
    }

    /// Makes the perfect opponent win by pairs where it can, so that its play shows a pattern.
    #[must_use]
    pub fn teaching(self) -> Self {
        Self { teaches: true, ..self }
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn record(&self) -> &Record {
        &self.game.record
    }

    pub fn players(&self) -> Players {
        self.game.players
    }

    fn position(&self) -> &Position {
        self.record().position()
    }

    /// Whose turn it is, unless the game is over.
    pub fn to_move(&self) -> Option<Side> {
        (!self.position().is_over()).then(|| self.players().side_of(self.record().to_move()))
    }

    pub fn winner(&self) -> Option<Side> {
        self.game.winner()
    }

    /// Whether a person at this screen has the move.
    pub fn awaits_person(&self) -> bool {
        self.coming.is_empty() && self.to_move().is_some_and(|side| self.players().is_here(side))
    }

    /// Lifts a piece, or puts it back.
    pub fn tap(&mut self, piece: Piece) {
        self.turn.refusal = self.out_of_turn();
        if self.turn.refusal.is_some() {
            return;
        }
        let tapped = games::tap(self.game.record.position(), &mut self.turn.hand, piece);
        self.turn.refusal = tapped.err().map(Into::into);
        // Where one tap is the whole move, there is no point in waiting for the button.
        if self.grip() == Grip::Point
            && let Some(Err(illegal)) =
                self.offers().first().map(|chosen| self.position().play(chosen))
        {
            self.turn.hand = Hand::default();
            self.turn.refusal = Some(illegal.into());
        }
    }

    /// Lifts just the pieces of `row` at `places`, as a finger drawn along them would.
    pub fn sweep(&mut self, row: usize, places: impl IntoIterator<Item = u64>) {
        if !self.awaits_person() || self.grip() != Grip::Gather {
            return;
        }
        let held: Vec<Piece> =
            self.turn.hand.taps().iter().copied().filter(|piece| piece.row == row).collect();
        held.into_iter()
            .chain(places.into_iter().map(|index| Piece { row, index }))
            .for_each(|piece| self.tap(piece));
    }

    /// Lifts the piece at `source` and holds it over `destination`, as a finger that drags it would.
    pub fn carry(&mut self, source: Piece, destination: Piece) {
        if !self.awaits_person() || self.grip() != Grip::Carry {
            return;
        }
        self.put_back();
        self.tap(source);
        if destination != source && self.pieces_held() > 0 {
            let lifted = self.turn.hand.clone();
            self.tap(destination);
            // A second tap may pick another source. A drag keeps hold of its own.
            if self.held().first() != Some(&source) {
                self.turn.hand = lifted;
            }
        }
    }

    fn grip(&self) -> Grip {
        games::grip(self.position())
    }

    /// What a person has yet to do before there is a move to confirm, if anything.
    pub fn prompt(&self) -> Option<Phrase> {
        match (self.pieces_held(), self.grip()) {
            (0, _) => Some(Phrase::new(games::style(self.position()).prompt)),
            (1, Grip::Carry) => Some(phrase!("act-pick-destination")),
            _ => None,
        }
    }

    /// The pieces or keys that have been tapped this turn.
    pub fn held(&self) -> &[Piece] {
        self.turn.hand.taps()
    }

    /// How many pieces or keys have been tapped this turn.
    pub fn pieces_held(&self) -> usize {
        self.turn.hand.taps().len()
    }

    /// Puts every lifted piece back.
    pub fn put_back(&mut self) {
        if self.awaits_person() {
            self.turn.hand = Hand::default();
            self.turn.refusal = None;
        }
    }

    /// The legal moves that the lifted pieces could make or, failing that, the illegal one that
    /// they look like.
    pub fn offers(&self) -> Vec<Move> {
        let mut moves = self.meant().unwrap_or_default();
        if moves.iter().any(|chosen| self.position().play(chosen).is_ok()) {
            moves.retain(|chosen| self.position().play(chosen).is_ok());
        } else {
            moves.truncate(1);
        }
        moves
    }

    fn meant(&self) -> Result<Vec<Move>, Illegal> {
        games::meant(self.position(), &self.turn.hand)
    }

    /// Makes the first of the [`offers`](Self::offers), or says why there is none.
    pub fn confirm(&mut self) {
        match self.meant().map(|_| self.offers().into_iter().next()) {
            Ok(Some(chosen)) => self.play(chosen),
            Ok(None) => {}
            Err(illegal) => self.turn.refusal = self.out_of_turn().or(Some(illegal.into())),
        }
    }

    /// Makes a person's move. If it is refused, the turn is kept and [`refusal`](Self::refusal) says why.
    pub fn play(&mut self, chosen: Move) {
        self.turn.refusal = self.out_of_turn();
        match self.players().against {
            _ if self.turn.refusal.is_some() => {}
            Against::Remote { .. } => match self.position().play(&chosen) {
                Ok(_) => self.turn.proposed = Some(chosen),
                Err(illegal) => self.turn.refusal = Some(illegal.into()),
            },
            _ => self.apply(chosen),
        }
    }

    /// The move that a person wants a class server to make. It stays lifted until the server has.
    pub fn proposed(&self) -> Option<&Move> {
        self.turn.proposed.as_ref()
    }

    /// Hands over the [`proposed`](Self::proposed) move, in its text form.
    pub fn take_proposal(&mut self) -> Option<String> {
        self.turn.proposed.take().map(|chosen| self.position().write_move(&chosen).to_string())
    }

    fn out_of_turn(&self) -> Option<Phrase> {
        match self.to_move() {
            None => Some(Illegal::GameOver.into()),
            Some(_) => (!self.awaits_person()).then(|| phrase!("not-your-turn")),
        }
    }

    /// Makes a move for whichever side has the turn, as a film of a game does.
    pub fn show(&mut self, chosen: Move) {
        self.lift(Some(&chosen));
        self.apply(chosen);
    }

    fn apply(&mut self, chosen: Move) {
        match self.game.record.play(chosen) {
            Ok(()) => self.last_hand = self.next_turn().hand,
            Err(illegal) => self.turn.refusal = Some(illegal.into()),
        }
    }

    /// Clears the turn, and returns what it held.
    fn next_turn(&mut self) -> Turn {
        self.ticket.0 = self.ticket.0.wrapping_add(1);
        std::mem::take(&mut self.turn)
    }

    /// Why the last thing tried was refused.
    pub fn refusal(&self) -> Option<&Phrase> {
        self.turn.refusal.as_ref()
    }

    /// Lifts the pieces of a legal move.
    pub fn lift(&mut self, chosen: Option<&Move>) {
        if let Some(chosen) = chosen.filter(|_| Scene::can_draw(self.record().setup())) {
            self.turn.hand = games::taps(self.position(), chosen);
        }
    }

    /// The number of moves that undo would keep: all before a person's last one.
    fn undo_point(&self) -> Option<usize> {
        let by_person = |&index: &usize| {
            self.players().computer_at(self.players().side_of(Player::making(index))).is_none()
        };
        (0..self.record().moves_made()).rev().find(by_person)
    }

    pub fn can_undo(&self) -> bool {
        self.undo_point().is_some()
    }

    /// Goes back to a person's last turn.
    pub fn undo(&mut self) {
        if let Some(moves) = self.undo_point() {
            self.rewind_to(moves);
        }
    }

    /// Goes back to the position after the first `moves` moves; 0 plays again.
    pub fn rewind_to(&mut self, moves: usize) {
        self.game.record.rewind_to(moves);
        self.next_turn();
        self.last_hand = Hand::default();
    }

    /// Gives the next step of this turn's hint. The last step also lifts the pieces.
    pub fn ask_hint(&mut self, known: Known) {
        self.turn.refusal = self.out_of_turn();
        let record = &self.game.record;
        match &mut self.turn.hint {
            _ if self.turn.refusal.is_some() => {}
            Some(hint) => hint.advance(),
            None => match Hint::new(record.position(), &mut self.solver, &mut self.rng, known) {
                Ok(hint) => self.turn.hint = hint,
                Err(too_large) => self.turn.refusal = Some(too_large.into()),
            },
        }
        self.lift(self.hint().and_then(Hint::revealed).cloned().as_ref());
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.turn.hint.as_ref()
    }

    /// The table as it looks now, unless the board is too large to draw.
    pub fn scene(&self) -> Option<Scene> {
        let hinted = self.hint().map_or(&[][..], Hint::rows);
        let touches = Touches { hand: &self.turn.hand, last_hand: &self.last_hand, hinted };
        Scene::can_draw(self.record().setup()).then(|| Scene::touched(self.record(), &touches))
    }

    /// Whose turn it is, or who has won.
    pub fn status(&self) -> Phrase {
        let players = self.players();
        let (side, [you, named]) = match self.winner() {
            Some(side) => (side, ["won-you", "won-named"]),
            None => (players.side_of(self.record().to_move()), ["turn-you", "turn-named"]),
        };
        players.about(side, Phrase::new(if players.is_you(side) { you } else { named }))
    }

    /// What the board alone does not show: why the game is over, or how much may be taken now.
    pub fn remark(&self) -> Option<Phrase> {
        match self.position() {
            position if position.is_over() => {
                let last_mover = self.players().side_of(self.record().to_move().other());
                Some(self.players().about(last_mover, games::game_over(position)))
            }
            position => games::remark(position).filter(|_| self.awaits_person()),
        }
    }
}
