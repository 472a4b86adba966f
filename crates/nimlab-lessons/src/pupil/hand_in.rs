use nimlab_words::{Phrase, phrase};

use crc::{CRC_32_ISO_HDLC, Crc};
use itertools::Itertools;

use super::{Note, Pupil, PupilId};
use crate::learn::{Status, Step};

/// The usual CRC-32. A faster one would add 16 KB of tables to the page.
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

const START: &str = "nimlab-work:";
/// Version 2 lacks `alone`, and its `at` also has the steps that were only unlocked. Version 1 lacks
/// `id` and `changed` too.
const VERSION: &str = "3";
const END: &str = "&end=";

/// What a pupil hands in: progress, rules and reasons.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HandIn {
    /// `None` in a hand-in of version 1.
    pub id: Option<PupilId>,
    /// When the work last changed, in milliseconds since 1970.
    pub changed: u64,
    pub name: String,
    /// Other names under which this pupil has handed in. Only the teacher's table notes them.
    pub other_names: Vec<String>,
    /// The steps that are [shown alone](Status::ShownAlone).
    pub alone: Vec<&'static Step>,
    /// Those that are finished with help.
    pub helped: Vec<&'static Step>,
    /// Those that are begun and not finished.
    pub begun: Vec<&'static Step>,
    /// How many boards are proved in the charts.
    pub shown: usize,
    pub notes: Vec<Note>,
}

impl HandIn {
    pub fn of(pupil: &Pupil) -> Self {
        let with = |status| {
            let has_it =
                |step: &&Step| pupil.steps.get(step.id).map(|it| it.status) == Some(status);
            Step::all().filter(has_it).collect()
        };
        let [alone, helped, begun] =
            [Status::ShownAlone, Status::Finished, Status::Begun].map(with);
        let shown = pupil
            .charts
            .values()
            .flat_map(|marks| marks.values())
            .filter(|mark| mark.is_proved())
            .count();
        let Pupil { id, changed, name, notes, .. } = pupil.clone();
        Self { id, changed, name, other_names: Vec::new(), alone, helped, begun, shown, notes }
    }

    /// The steps that the pupil has worked on, under their statuses, the highest first.
    pub fn steps_by_status(&self) -> [(Status, &[&'static Step]); 3] {
        [
            (Status::ShownAlone, &self.alone),
            (Status::Finished, &self.helped),
            (Status::Begun, &self.begun),
        ]
    }

    /// The newer of one pupil's two hand-ins. It keeps the other's name, since a change of name may
    /// mean that two children worked as one pupil.
    #[must_use]
    pub fn newer_of(self, other: Self) -> Self {
        let (mut newer, older) =
            if other.changed > self.changed { (other, self) } else { (self, other) };
        newer.other_names.extend(older.other_names.into_iter().chain([older.name]));
        let plain = |name: &str| name.trim().to_lowercase();
        newer
            .other_names
            .retain(|name| ![String::new(), plain(&newer.name)].contains(&plain(name)));
        newer.other_names = newer.other_names.into_iter().unique().collect();
        newer
    }

    /// Whether both are known to come from one pupil. Without ids they must be named and equal,
    /// since unnamed pupils can have equal work and two pupils can share a name.
    pub fn has_same_pupil(&self, other: &Self) -> bool {
        match self.id {
            Some(_) => self.id == other.id,
            None => !self.name.trim().is_empty() && self == other,
        }
    }

    /// One word with no spaces, so that it survives being wrapped, and a checksum at its end.
    pub fn write(&self) -> String {
        let ids = |steps: &[&Step]| steps.iter().map(|step| step.id).collect::<Vec<_>>().join(".");
        let mut fields = form_urlencoded::Serializer::new(String::new());
        fields.extend_pairs([
            ("v", VERSION),
            ("id", &self.id.map(String::from).unwrap_or_default()),
            ("changed", &self.changed.to_string()),
            ("name", &self.name),
            ("alone", &ids(&self.alone)),
            ("done", &ids(&self.helped)),
            ("at", &ids(&self.begun)),
            ("shown", &self.shown.to_string()),
        ]);
        fields.extend_pairs(
            self.notes.iter().flat_map(|note| [("on", &note.link), ("why", &note.words)]),
        );
        fields.extend_pairs(self.other_names.iter().map(|name| ("was", name)));
        let fields = fields.finish();
        format!("{START}{fields}{END}{:08x}", CRC.checksum(fields.as_bytes()))
    }

    /// Every hand-in in `text`, which is a pupil's file or any number of short texts among other
    /// writing. A damaged one gives its cause and, if that much can be read, its pupil's name.
    pub fn read_all(text: &str) -> Vec<Result<Self, Phrase>> {
        if text.trim_start_matches('\u{feff}').trim_start().starts_with('{') {
            return vec![Pupil::read(text).map(|pupil| Self::of(&pupil))];
        }
        // Mail wraps lines and quotes them, and web pages escape the ampersand.
        let text = text.replace("&amp;", "&").replace(|c: char| c.is_whitespace() || c == '>', "");
        let found: Vec<_> = text.split(START).skip(1).map(Self::read).collect();
        if found.is_empty() { vec![Err(phrase!("hand-in-none"))] } else { found }
    }

    fn read(text: &str) -> Result<Self, Phrase> {
        let (fields, checksum) = text.split_once(END).unwrap_or((text, ""));
        let steps =
            |ids: &str| Step::all().filter(|step| ids.split('.').any(|id| id == step.id)).collect();
        let (mut work, mut is_ours) = (Self::default(), false);
        for (name, value) in form_urlencoded::parse(fields.as_bytes()) {
            match (&*name, work.notes.last_mut()) {
                ("v", _) => is_ours = matches!(&*value, "1" | "2" | VERSION),
                ("id", _) => work.id = value.parse().ok(),
                ("changed", _) => work.changed = value.parse().unwrap_or(0),
                ("was", _) => work.other_names.push(value.into()),
                ("name", _) => work.name = value.into(),
                ("alone", _) => work.alone = steps(&value),
                ("done", _) => work.helped = steps(&value),
                ("at", _) => work.begun = steps(&value),
                ("shown", _) => work.shown = value.parse().unwrap_or(0),
                ("on", _) => work.notes.push(Note { link: value.into(), words: String::new() }),
                ("why", Some(note)) => note.words = value.into(),
                _ => {}
            }
        }
        if !checksum.starts_with(&format!("{:08x}", CRC.checksum(fields.as_bytes()))) {
            return Err(phrase!(
                "hand-in-damaged",
                named = !work.name.is_empty(),
                name = nimlab_engine::excerpt(&work.name)
            ));
        }
        if is_ours { Ok(work) } else { Err(phrase!("file-newer")) }
    }
}
