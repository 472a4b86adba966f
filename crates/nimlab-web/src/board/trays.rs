//! Pieces in their trays, in the costume of a look.

use std::rc::Rc;

use dioxus::prelude::*;
use nimlab_play::{
    Piece,
    scene::{Group, Spot, Tray},
};
use nimlab_words::phrase;

use super::{
    backdrop::{grooves, rounded},
    drawing::{Drawing, Purpose, Target, tab_stop},
    geometry::{CELL, Size},
    gesture::Handling,
    layout::{Fit, Layout, Lines, TrayLayout},
    mirror,
    rows::Row,
};
use crate::words::say;

/// How one look draws and names its trays.
pub struct Costume {
    pub class: &'static str,
    /// The pieces' drawings, which the trays take in turn.
    pub symbols: &'static [&'static str],
    /// The drawing and the message for a special piece.
    pub special: Option<(&'static str, &'static str)>,
    /// The messages for a row's label, for a row, and for a piece.
    pub names: [&'static str; 3],
    /// The area in which a piece can be tapped.
    pub target: Size,
    pub handling: Handling,
    pub layout: fn(Fit) -> Layout,
    pub backdrop: fn(&Layout) -> Element,
    /// What lies over a tray's pieces.
    pub cover: fn(&TrayLayout) -> Element,
    pub label: fn(&Row) -> Element,
    /// Marks the row that a hint speaks of.
    pub spotlight: fn(&Row) -> Element,
}

impl PartialEq for Costume {
    fn eq(&self, other: &Self) -> bool {
        self.class == other.class
    }
}

impl Costume {
    pub const COUNTERS: Self = Self {
        class: "counters",
        symbols: &["counter"],
        special: None,
        names: Self::in_rows("piece-counter"),
        target: Size { width: CELL, height: CELL },
        handling: Handling::ROWS,
        layout: |fit| Lines { in_fives: true, ..Lines::PLAIN }.best(fit, fit.most_slots()),
        backdrop: |layout| grooves(layout, 58),
        cover: |_| VNode::empty(),
        label: |row| row.label_beside(),
        spotlight: |row| rounded("spotlight", row.place.frame.grown(4), 62),
    };

    pub const fn in_rows(piece: &'static str) -> [&'static str; 3] {
        ["label-row", "group-counter", piece]
    }

    pub fn draw(&'static self, trays: &[Tray], room: Size, purpose: Purpose) -> Drawing {
        let labelled = purpose != Purpose::Picture;
        let layout = &Rc::new((self.layout)(Fit { trays, room, labelled }));
        let targets = trays.iter().zip(&layout.trays).flat_map(|(tray, place)| {
            let spots = tray.groups.iter().flat_map(|group| &group.spots);
            spots.map(|spot| (spot.piece, place.slots[spot.slot].0))
        });
        let targets: Vec<_> = targets.collect();
        let painter =
            Painter { costume: self, layout, tab_stop: tab_stop(purpose, &targets), labelled };
        let body = rsx! {
            {(self.backdrop)(layout)}
            for lower in (1..trays.len()).filter(|&lower| trays[lower].mirrored) {
                {mirror::between([&trays[lower - 1], &trays[lower]], [&layout.trays[lower - 1], &layout.trays[lower]])}
            }
            for (index, tray) in trays.iter().enumerate() {
                if let Some(stop) = painter.tab_stop {
                    PlayedTray { costume: self, layout: layout.clone(), index, tray: tray.clone(), stop: tray.groups.iter().any(|group| group.row == stop.row).then_some(stop) }
                } else {
                    {painter.tray(index, tray)}
                }
            }
        };
        let first_tap = targets.last().map(|&(piece, _)| piece);
        Drawing {
            size: layout.size,
            class: self.class,
            body,
            targets,
            first_tap,
            handling: self.handling,
        }
    }
}

/// A component, so that a tap draws only its own tray again. `stop` is the tab stop, if it is here.
#[component]
fn PlayedTray(
    costume: &'static Costume,
    layout: Rc<Layout>,
    index: usize,
    tray: Tray,
    stop: Option<Piece>,
) -> Element {
    let elsewhere = Piece { row: usize::MAX, index: 0 };
    Painter { costume, layout: &layout, tab_stop: stop.or(Some(elsewhere)), labelled: true }
        .tray(index, &tray)
}

struct Painter<'a> {
    costume: &'a Costume,
    layout: &'a Layout,
    tab_stop: Option<Piece>,
    labelled: bool,
}

impl Painter<'_> {
    fn tray(&self, index: usize, tray: &Tray) -> Element {
        let (costume, place) = (self.costume, &self.layout.trays[index]);
        let symbol = costume.symbols[index % costume.symbols.len()];
        let row = |group| Row {
            group,
            place,
            name: costume.names[0],
            height: costume.target.height,
            is_alone_in_tray: tray.groups.len() == 1,
            is_in_only_tray: self.layout.trays.len() == 1,
        };
        rsx! {
            for (slot, (at, turn)) in tray.outlines.iter().map(|&slot| (slot, place.slots[slot])) {
                g { key: "{slot}", transform: "translate({at.x} {at.y}) rotate({turn})",
                    r#use { class: "outline", href: "#shape-{symbol}" }
                }
            }
            g { class: "labels", "aria-hidden": true,
                for group in &tray.groups {
                    {group.bundles.iter().map(|bundle| row(group).band(bundle))}
                }
            }
            for group in &tray.groups {
                g {
                    key: "{group.row}",
                    role: self.tab_stop.map(|_| "group"),
                    "aria-label": self.tab_stop.map(|_| t!(costume.names[1], row = group.row + 1, count = group.spots.len())),
                    {group.spots.iter().map(|spot| self.piece(spot, group, symbol, place))}
                }
            }
            g { class: "labels", "aria-hidden": true,
                {(costume.cover)(place)}
                for group in &tray.groups {
                    {group.bundles.iter().map(|bundle| row(group).tag(bundle))}
                }
                if self.labelled {
                    for group in &tray.groups {
                        {(costume.label)(&row(group))}
                        {group.hinted.then(|| (costume.spotlight)(&row(group)))}
                    }
                }
            }
        }
    }

    fn piece(&self, spot: &Spot, group: &Group, symbol: &str, place: &TrayLayout) -> Element {
        let (at, turn) = place.slots[spot.slot];
        let special = self.costume.special.filter(|_| spot.special);
        let (symbol, name) = special.unwrap_or((symbol, self.costume.names[2]));
        let bundle =
            group.bundles.iter().find(|bundle| spot.piece.index < bundle.first + bundle.size);
        let button = self.tab_stop.map(|stop| {
            let name = phrase!(name, row = spot.piece.row + 1, piece = spot.piece.index + 1);
            let name = match bundle {
                Some(bundle) => phrase!(
                    "piece-bundled",
                    name = name,
                    size = bundle.size,
                    lonely = bundle.lonely
                ),
                None => name,
            };
            (say(&name), stop == spot.piece)
        });
        let from =
            spot.came_from.and_then(|(tray, slot)| self.layout.trays.get(tray)?.slots.get(slot));
        let Size { width, height } = self.costume.target;
        Target { piece: spot.piece, at, class: special.map_or("", |(symbol, _)| symbol), lifted: spot.lifted, button, disabled: false }.around(rsx! {
            g { transform: (turn != 0).then(|| format!("rotate({turn})")),
                rect { class: "tap-area", x: -width / 2, y: -height / 2, width, height, rx: 18 }
                g {
                    class: from.map(|_| "shifted"),
                    style: from.map(|(from, _)| format!("--from:{}px {}px", from.x - at.x, from.y - at.y)),
                    r#use { class: "shade", href: "#shape-{symbol}" }
                    g { class: "body",
                        r#use { href: "#{symbol}" }
                        {spot.lifted.then(|| rsx! { r#use { class: "mark", href: "#tick", transform: "rotate({-turn})" } })}
                    }
                }
            }
        })
    }
}
