//! What outlasts a screen: where the visitor is, and the game that they were playing.

use dioxus::prelude::*;
use nimlab_teach::{ClassPage, Language, Link, Match, Page, Phrase, Players, Side, Visit, phrase};

use crate::{
    browser::{self, address, storage, voice},
    class::{self, Seated},
    pupils::Pupils,
    words,
};

#[derive(Clone, Copy)]
pub struct App {
    pub page: Signal<Result<Page, Phrase>>,
    /// Counts arrivals, so that each one gets a fresh screen.
    pub arrivals: Signal<u32>,
    pub notice: Signal<Option<Phrase>>,
    pub has_voice: Signal<bool>,
    pub reads_aloud: Signal<bool>,
    pub shows_groups: Signal<bool>,
    pub pupils: Pupils,
    pub seat: Signal<Option<Seated>>,
    /// Set by a link that prints its page in one click.
    pub prints_on_arrival: CopyValue<bool>,
    /// The page of Teach that the projector was opened from.
    pub before_projector: CopyValue<Page>,
    visit: Signal<Visit>,
    game: CopyValue<Option<Match>>,
    finished: CopyValue<Option<Match>>,
    warned_of_storage: CopyValue<bool>,
}

pub fn use_app() -> App {
    use_context()
}

impl App {
    pub fn start() -> Self {
        let notice = Signal::new(None);
        let mut app = Self {
            page: Signal::new(Ok(Page::Play(None))),
            arrivals: Signal::new(0),
            notice,
            shows_groups: Signal::new(false),
            prints_on_arrival: CopyValue::new(false),
            pupils: Pupils::start(notice),
            seat: Signal::new(None),
            has_voice: Signal::new(false),
            reads_aloud: Signal::new(false),
            visit: Signal::new(Visit {
                spoilers: storage::SPOILERS.read().map(|value| value != "off"),
                ..Visit::default()
            }),
            game: CopyValue::new(None),
            before_projector: CopyValue::new(Page::Teach),
            finished: CopyValue::new(None),
            warned_of_storage: CopyValue::new(false),
        };
        app.restore_game();
        app.arrive();
        words::speak(app.language());
        app
    }

    fn restore_game(&mut self) {
        let Some(saved) = storage::GAME.read() else { return };
        match Link::read(&saved).page {
            Ok(Page::Play(Some(game))) if game.record.winner().is_none() => {
                self.game.set(Some(game))
            }
            Ok(Page::Play(Some(finished))) => {
                let players = Players { first: Side::Near, ..finished.players };
                self.game.set(Some(Match { players, ..Match::default() }));
            }
            other => {
                let cause = other.err().unwrap_or_else(|| phrase!("number-empty"));
                self.notice.set(Some(phrase!("storage-damaged", cause = cause)));
            }
        }
    }

    /// Shows whatever the address now says.
    pub fn arrive(&mut self) {
        let fragment = address::fragment();
        // Pupils type a class server's bare address.
        let is_at_door = class::has_server() && fragment.trim_matches(['#', '/']).is_empty();
        let Link { page, visit } = Link::read(if is_at_door { "class" } else { &fragment });
        if let Some(shown) = visit.spoilers {
            // Where this cannot be kept, the option still travels in every link.
            let _ = storage::SPOILERS.write(if shown { "on" } else { "off" });
        }
        let before = self.visit.peek().clone();
        self.visit.set(Visit {
            spoilers: visit.spoilers.or(before.spoilers),
            lang: visit.lang.or(before.lang),
            only: visit.only,
        });
        if *self.reads_aloud.peek() {
            voice::hush();
        }
        if let Some(page) = page
            .as_ref()
            .ok()
            .filter(|page| page.is_for_teachers() && !matches!(page, Page::Project(_)))
        {
            self.before_projector.set(page.clone());
        }
        let hidden = !self.shows_spoilers() && page.as_ref().is_ok_and(Page::is_for_teachers);
        let class_before = self.class_code();
        self.page.set(if hidden { Err(phrase!("teach-hidden")) } else { page });
        // Going from step to step inside a class keeps the seat's screen, and so its connection.
        if self.seat.peek().is_none() || self.class_code() != class_before {
            self.reopen();
        }
    }

    /// Gives the present page a fresh screen.
    pub fn reopen(&mut self) {
        self.arrivals += 1;
    }

    /// The code in the address, on a pupil's page of a class.
    pub fn class_code(&self) -> String {
        match &*self.page.peek() {
            Ok(Page::Class(ClassPage::Seat { code, .. })) => code.clone(),
            _ => String::new(),
        }
    }

    /// The language of the link, or else of the seat, the pupil or the browser.
    pub fn language(&self) -> Language {
        let seat =
            (self.seat)().and_then(|seat| seat.language).map(|language| language.tag().into());
        let chosen =
            [self.visit.read().lang.clone(), seat, self.pupils.current.read().language.clone()];
        let mut tags = chosen.into_iter().flatten().chain(browser::languages());
        tags.find_map(|tag| Language::of_tag(&tag)).unwrap_or_default()
    }

    /// Keeps `language` with whoever is at the screen, in place of any that a link has set.
    pub fn choose_language(&mut self, language: Language) {
        match self.seat.peek().as_ref() {
            Some(seat) => seat.choose_language(language),
            None => self.pupils.edit(|pupil| pupil.language = Some(language.tag().into())),
        }
        if self.visit.write().lang.take().is_some()
            && let Ok(page) = Link::read(&address::fragment()).page
        {
            self.settle_on(&page);
        }
    }

    pub fn shows_spoilers(&self) -> bool {
        self.visit.peek().spoilers != Some(false) && (self.seat)().is_none_or(|seat| seat.has_help)
    }

    /// Whether a teacher's link, or a class, has hidden the rest of the app.
    pub fn hides_places(&self) -> bool {
        self.visit.read().only || self.seat.read().is_some()
    }

    /// The short text that opens `page` in any copy of the app.
    pub fn code(&self, page: &Page) -> String {
        self.code_with(page, &self.visit.read())
    }

    fn code_with(&self, page: &Page, visit: &Visit) -> String {
        let in_class = |step| {
            let code = self.seat.peek().as_ref()?.code.to_string();
            Some(Page::Class(ClassPage::Seat { code, step }))
        };
        let moved = match page {
            Page::Learn => in_class(None),
            Page::Step(step) => in_class(Some(step)),
            _ => None,
        };
        moved.as_ref().unwrap_or(page).code(visit)
    }

    pub fn href(&self, page: &Page) -> String {
        format!("#/{}", self.code(page))
    }

    pub fn go(&self, page: &Page) {
        address::go(&self.href(page));
    }

    /// Makes the address say `page`, which the screen shows already.
    pub fn settle_on(&self, page: &Page) {
        // Only a peek, or a change of language would run its caller's effect again.
        address::replace(&format!("#/{}", self.code_with(page, &self.visit.peek())));
    }

    /// The game last played here, or else the standard one.
    pub fn game(&self) -> Match {
        self.game.cloned().unwrap_or_default()
    }

    /// Whether no game has been saved or opened here before.
    pub fn is_first_visit(&self) -> bool {
        self.game.read().is_none()
    }

    /// The opponent last chosen, with the visitor to start.
    pub fn players(&self) -> Players {
        Players { first: Side::Near, ..self.game().players }
    }

    /// Notes the game on screen, in the address and for the Play link.
    pub fn follow(&mut self, game: &Match) {
        self.settle_on(&Page::Play(Some(game.clone())));
        self.game.set(Some(game.clone()));
        self.note_if_finished(game);
    }

    pub fn note_if_finished(&mut self, game: &Match) {
        if game.winner().is_some() {
            self.finished.set(Some(game.clone()));
        }
    }

    /// The game that ended last, wherever it was played, or else the one in progress.
    pub fn game_to_review(&self) -> Match {
        self.finished.cloned().unwrap_or_else(|| self.game())
    }

    /// Keeps `game` for the next visit.
    pub fn save(&mut self, game: &Match) {
        if let Err(cause) = storage::GAME.write(&game.to_string())
            && !self.warned_of_storage.replace(true)
        {
            self.notice.set(Some(cause));
        }
    }
}
