//! What outlasts a screen: who the visitor is, where they are, and what a teacher's link has set.

use dioxus::prelude::*;
use nimlab_class::Code;
use nimlab_lessons::{
    link::{ClassPage, Link, Page, Visit},
    pupil::PupilId,
};
use nimlab_play::Animal;
use nimlab_words::{Language, Phrase, phrase};

use crate::{
    browser::{self, address, voice},
    history::{self, Entry, History},
    pupils::Pupils,
    store::{keys, upgrade},
    words,
};

/// The names of values that one screen hands to the next.
pub const COVERED: &str = "covered";
pub const STARTED_OVER: &str = "started-over";
pub const STEP_FINISHED: &str = "step finished";
pub const CHALLENGE: &str = "challenge";

/// The names of the layers with the list of pupils, and with the way to leave a seat.
pub const CHOOSER: &str = "pupils";
pub const OWN_SEAT: &str = "seat";

/// What the rest of the app needs to know while a pupil sits in a class.
#[derive(Clone, Copy, PartialEq)]
pub struct Seated {
    pub code: Code,
    pub animal: Animal,
    /// Whether the teacher allows help in the present activity.
    pub has_help: bool,
    pub language: Option<Language>,
    pub on_language: Callback<Language>,
}

#[derive(Clone, Copy)]
pub struct App {
    pub page: Signal<Result<Page, Phrase>>,
    /// Whose screen is drawn, and its number in the history. Each such pair has a screen of its own.
    pub screen: Signal<(PupilId, u64)>,
    pub notice: Signal<Option<Phrase>>,
    pub has_voice: Signal<bool>,
    pub reads_aloud: Signal<bool>,
    pub pupils: Pupils,
    pub history: History,
    pub seat: Signal<Option<Seated>>,
    /// Set by a link that prints its page in one click.
    pub prints_on_arrival: CopyValue<bool>,
    visit: Signal<Visit>,
}

pub fn use_app() -> App {
    use_context()
}

impl App {
    pub fn start(notice: Signal<Option<Phrase>>) -> Self {
        let entry = history::present();
        let pupils = Pupils::start(notice, entry.map(|entry| entry.owner));
        let app = Self {
            page: Signal::new(Ok(Page::Play(None))),
            screen: Signal::new((pupils.id(), 0)),
            notice,
            prints_on_arrival: CopyValue::new(false),
            pupils,
            history: History::new(pupils.id()),
            seat: Signal::new(None),
            has_voice: Signal::new(false),
            reads_aloud: Signal::new(keys::READS_ALOUD.get() == Some(true)),
            visit: Signal::new(Visit { spoilers: keys::SPOILERS.get(), ..Visit::default() }),
        };
        app.show(entry, address::fragment());
        if let Some(game) = upgrade::take_challenge() {
            app.history.keep(CHALLENGE, &game);
        }
        // Before anything is drawn, or the first screen would be unpacked and drawn in English first.
        words::speak(app.language());
        app
    }

    /// Follows the browser after Back, Forward or a link.
    pub fn arrive(self) {
        if history::was_awaited() {
            return;
        }
        let here = self.history.entry();
        match history::present() {
            Some(entry) if entry.screen == here.screen => {
                self.history.enter(Entry { owner: here.owner, ..entry }, &self.history.href());
            }
            entry => {
                self.history.note_scroll();
                self.show(entry, address::fragment());
            }
        }
    }

    pub fn go(self, page: &Page) {
        self.follow_link(self.href(page));
    }

    pub fn follow_link(self, href: String) {
        self.history.note_scroll();
        let entry = self.history.new_entry(self.pupils.id());
        self.history.push(entry, &href);
        self.show(Some(entry), href);
    }

    /// Goes to `page` in place of the game on screen, which Undo and Back can then bring back.
    pub fn start_over(self, page: &Page) {
        self.go(page);
        self.history.keep(STARTED_OVER, &true);
    }

    /// Lets `choose` make another pupil the current one, who then gets a screen of their own.
    pub fn change_pupil(self, choose: impl FnOnce()) {
        self.history.close_layers_above(0);
        choose();
        self.show(Some(self.history.entry()), self.history.href());
    }

    /// Takes on a change to the pupils, from this tab or another.
    pub fn follow_pupils(mut self) {
        if !self.pupils.follow_storage() {
            self.change_pupil(|| { self.pupils }.replace_erased());
            // Whoever is at the screen must not go on unawares under a classmate's name.
            if self.pupils.are_several() && self.seat.peek().is_none() {
                self.history.open_layer(CHOOSER, &());
            }
        }
        self.pupils.tidy_after_an_erase();
    }

    /// Shows the current pupil's screen for `entry`, whose address is `href`. No entry is a new one.
    fn show(mut self, entry: Option<Entry>, href: String) {
        let owner = self.pupils.id();
        let (is_new, same_pupil) = (entry.is_none(), self.history.entry().owner == owner);
        let entry = entry
            .or_else(|| self.unfinished_screen(&href))
            .unwrap_or_else(|| self.history.new_entry(owner));
        let own_href = history::href_of(owner, entry);
        let is_anothers = entry.owner != owner && own_href.is_none();
        let mut href = own_href.unwrap_or(href);

        // Pupils type a class server's bare address.
        let is_at_door = browser::has_class_server() && href.trim_matches(['#', '/']).is_empty();
        let Link { mut page, visit } = Link::read(if is_at_door { "class" } else { &href });
        self.join_visit(visit.clone());
        // A given-out game hides Play, so opening it again is the only way back to one under way.
        let is_given_game = is_new
            && visit.only
            && matches!(&page, Ok(Page::Play(Some(game))) if game.record.moves_made() == 0);
        if is_anothers || is_given_game {
            let (pupil, games) = (self.pupils.current.peek(), self.pupils.games.peek());
            page = page.map(|page| page.for_next_pupil(&pupil, &games, self.visit.peek().only));
        }
        // The language of an earlier link is in no storage, so the address has to carry it on.
        if is_anothers || visit.lang != self.visit.peek().lang {
            href =
                page.as_ref().map_or(href, |page| format!("#/{}", page.code(&self.visit.peek())));
        }
        self.history.enter(Entry { owner, ..entry }, &href);
        // A class's address, or a damaged one, may hold a secret.
        if page.as_ref().is_ok_and(|page| !matches!(page, Page::Class(_))) {
            self.history.settle_on(&href);
        }

        let class_before = self.class_code();
        let hidden = !self.shows_spoilers() && page.as_ref().is_ok_and(Page::is_for_teachers);
        let left = self.page.replace(if hidden { Err(phrase!("teach-hidden")) } else { page });
        self.mind_the_projector(left.ok(), is_anothers);
        if *self.reads_aloud.peek() {
            voice::hush();
        }
        // Going from step to step inside a class keeps the seat's screen, and so its connection.
        if self.seat.peek().is_some() && self.class_code() == class_before && same_pupil {
            self.history.release_values();
        } else if *self.screen.peek() != (owner, entry.screen) {
            self.history.release_values();
            self.screen.set((owner, entry.screen));
        }
    }

    /// The screen on which the pupil left the step, quiz or round of First or second that `href` opens.
    fn unfinished_screen(&self, href: &str) -> Option<Entry> {
        let has_games =
            |page: &Page| matches!(page, Page::Step(_) | Page::Quiz(_) | Page::FirstOrSecond(_));
        let link = Link::read(href);
        let page = link.page.as_ref().ok().filter(|page| has_games(page))?;
        let mut earlier = self.history.earlier_screens().into_iter();
        let (entry, own) = earlier.find(|(_, own)| Link::read(own).page.as_ref() == Ok(page))?;
        // Undo there would lead to another entry of the history than the one that it means.
        let is_over = [STEP_FINISHED, STARTED_OVER].iter().any(|name| history::is_set(entry, name));
        (!is_over && Link::read(&own).visit == link.visit).then_some(entry)
    }

    fn join_visit(&mut self, visit: Visit) {
        // Where this cannot be kept, the option still travels in every link.
        visit.spoilers.iter().for_each(|shown| keys::SPOILERS.set(shown));
        let before = self.visit.peek().clone();
        self.visit.set(Visit {
            spoilers: visit.spoilers.or(before.spoilers),
            lang: visit.lang.or(before.lang),
            only: visit.only,
        });
    }

    /// Notes the way back from the projector. Answers and names are covered on that way, and where
    /// the history has led a pupil to a screen that `is_anothers`.
    fn mind_the_projector(&self, left: Option<Page>, is_anothers: bool) {
        let Ok(page) = &*self.page.peek() else { return };
        if page.is_for_teachers() && !matches!(page, Page::Project(_)) {
            keys::BEFORE_PROJECTOR.set(&page.to_string());
        }
        let was_projected =
            matches!(left, Some(Page::Project(_) | Page::Class(ClassPage::Projector { .. })));
        if (was_projected || is_anothers) && page.is_private() {
            self.history.keep(COVERED, &true);
        }
    }

    /// Opens the present page afresh, in the place of its entry in the history.
    pub fn reopen(self) {
        self.show(Some(self.history.new_entry(self.pupils.id())), self.history.href());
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

    /// Fetches `language` unless the page has it, and tells the visitor if that fails.
    pub async fn fetch_language(mut self, language: Language) {
        let failure = Some(phrase!("language-not-fetched", language = language.name()));
        if !words::has(language) && !words::fetch(language).await {
            self.notice.set(failure);
        } else if *self.notice.peek() == failure {
            self.notice.set(None);
        }
    }

    /// Keeps `language` with whoever is at the screen, in place of any that a link has set.
    pub fn choose_language(&mut self, language: Language) {
        match self.seat.peek().as_ref() {
            Some(seat) => seat.on_language.call(language),
            None => self.pupils.edit(|pupil| pupil.language = Some(language.tag().into())),
        }
        if self.visit.write().lang.take().is_some()
            && let Some(page) = self.page_on_screen()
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

    /// Makes the address say `page`, which the screen shows already.
    pub fn settle_on(&self, page: &Page) {
        // Only a peek, or a change of language would run its caller's effect again.
        self.history.settle_on(&format!("#/{}", self.code_with(page, &self.visit.peek())));
    }

    /// The page as the address has it now.
    pub fn page_on_screen(&self) -> Option<Page> {
        Link::read(&self.history.href()).page.ok()
    }
}
