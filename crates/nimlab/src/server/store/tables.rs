//! The tables of versions 2 and 3, which differ only in their events.
//! Every row about a class has a checksum.
//!
//! Each class has a table of its own, and so pages of its own. It is then read without reading the
//! others, a bad page harms one class, and dropping it leaves nothing. (Of rows that shared a page,
//! SQLite keeps stray copies even with `secure_delete`.)

use std::collections::BTreeSet;

use nimlab_class::Code;
use rusqlite::{
    Connection, OptionalExtension,
    types::{ToSqlOutput, ValueRef},
};
use serde::{Serialize, de::DeserializeOwned};

use super::{
    StoreError,
    stored_class::{Health, State, StoredClass},
};

/// "Nim3", which marks a file as ours.
pub const APPLICATION_ID: i32 = 0x4e69_6d33;
/// A new kind of event needs a new version too, so that an older nimlab refuses the file.
pub const VERSION: i32 = 3;
pub const PAGE_BYTES: usize = 4096;
/// Rows that are read or erased at a time, so that nobody waits long for the file.
const ROWS_AT_ONCE: u32 = 4_000;
/// A class's entries are numbered from 1, after its summary.
const SUMMARY: u32 = 0;
/// For its checksum, a class's state counts as a row that no entry can be.
const STATE: u32 = u32::MAX;

pub fn create(connection: &Connection) -> Result<(), StoreError> {
    Ok(connection.execute_batch(&format!(
        "PRAGMA page_size = {PAGE_BYTES};
         BEGIN;
         PRAGMA application_id = {APPLICATION_ID};
         PRAGMA user_version = {VERSION};
         CREATE TABLE log (follows BLOB NOT NULL, mark BLOB NOT NULL) STRICT;
         INSERT INTO log VALUES (randomblob(16), randomblob(16));
         CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
         CREATE TABLE classes (code TEXT PRIMARY KEY, json TEXT NOT NULL, checksum INTEGER NOT NULL) STRICT, WITHOUT ROWID;
         COMMIT"
    ))?)
}

pub fn setting(connection: &Connection, name: &str) -> Result<Option<String>, StoreError> {
    let query = "SELECT value FROM settings WHERE name = ?";
    Ok(connection.query_row(query, [name], |row| row.get(0)).optional()?)
}

pub fn set(connection: &Connection, name: &str, value: &str) -> Result<(), StoreError> {
    connection.execute("REPLACE INTO settings VALUES (?, ?)", [name, value])?;
    Ok(())
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}

/// The code of every class that there is any sign of.
pub fn codes(connection: &Connection) -> Result<Vec<Code>, StoreError> {
    let query = "SELECT code FROM classes
        UNION ALL SELECT substr(name, 7) FROM sqlite_schema WHERE name GLOB 'class_*'";
    let mut query = connection.prepare(query)?;
    let texts = query.query_map([], |row| Ok(row.get::<_, String>(0).unwrap_or_default()))?;
    let texts = texts.collect::<Result<BTreeSet<_>, _>>()?;
    let exact = |text: &String| Code::read(text).ok().filter(|code| code.to_string() == *text);
    Ok(texts.iter().filter_map(exact).collect())
}

/// One row of a class, as it is stored.
pub struct Row {
    pub number: u32,
    pub json: Vec<u8>,
    checksum: i64,
}

impl Row {
    pub fn new(code: Code, number: u32, json: Vec<u8>) -> Self {
        let checksum = checksum(code, number, &json);
        Self { number, json, checksum }
    }

    pub fn is_intact(&self, code: Code) -> bool {
        self.checksum == checksum(code, self.number, &self.json)
    }

    pub fn read<Value: DeserializeOwned>(&self, code: Code) -> Option<Value> {
        self.is_intact(code).then(|| serde_json::from_slice(&self.json).ok())?
    }

    fn of(number: u32, row: &rusqlite::Row) -> Self {
        let json = row.get_ref_unwrap(1).as_bytes().unwrap_or_default().to_vec();
        Self { number, json, checksum: row.get(2).unwrap_or(-1) }
    }

    /// Damaged text is kept as it is, even if it is no longer UTF-8.
    fn text(&self) -> ToSqlOutput<'_> {
        ToSqlOutput::Borrowed(ValueRef::Text(&self.json))
    }
}

/// It covers the row's place too, so that a row that has strayed is noticed.
fn checksum(code: Code, number: u32, json: &[u8]) -> i64 {
    let mut sum = crc32fast::Hasher::new();
    [code.to_string().as_bytes(), &number.to_be_bytes(), json]
        .iter()
        .for_each(|part| sum.update(part));
    sum.finalize().into()
}

/// The rows of one class.
#[derive(Clone, Copy)]
pub struct ClassRows<'a>(pub &'a Connection, pub Code);

impl ClassRows<'_> {
    pub fn create(self) -> Result<(), StoreError> {
        let Self(connection, code) = self;
        let columns = "number INTEGER PRIMARY KEY, json TEXT NOT NULL, checksum INTEGER NOT NULL";
        Ok(connection.execute_batch(&format!("CREATE TABLE class_{code} ({columns}) STRICT"))?)
    }

    pub fn add(self, row: &Row) -> Result<(), StoreError> {
        self.write("INSERT", row)
    }

    fn write(self, verb: &str, row: &Row) -> Result<(), StoreError> {
        let Self(connection, code) = self;
        let mut write =
            connection.prepare_cached(&format!("{verb} INTO class_{code} VALUES (?, ?, ?)"))?;
        write.execute((row.number, row.text(), row.checksum))?;
        Ok(())
    }

    pub fn set_state(self, state: State) -> Result<(), StoreError> {
        let Self(connection, code) = self;
        let row = Row::new(code, STATE, json(&state).into());
        let mut write = connection.prepare_cached(
            "INSERT INTO classes VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET json = ?2, checksum = ?3",
        )?;
        write.execute((code.to_string(), row.text(), row.checksum))?;
        Ok(())
    }

    /// Stores what differs between `class` and the way that it `was`.
    pub fn update(self, class: &StoredClass, was: Option<&StoredClass>) -> Result<(), StoreError> {
        let is_news = |summary: &_| was.is_none_or(|was| was.summary.as_ref() != Some(summary));
        if let Some(summary) = class.summary.as_ref().filter(|summary| is_news(summary)) {
            self.write("REPLACE", &Row::new(self.1, SUMMARY, json(summary).into()))?;
        }
        self.set_state(class.state)
    }

    /// What is stored about the class, unless there is no sign of it.
    pub fn stored(self) -> Result<Option<StoredClass>, StoreError> {
        let Self(connection, code) = self;
        let _one_snapshot =
            connection.is_autocommit().then(|| connection.unchecked_transaction()).transpose()?;
        let mut query = connection.prepare_cached("SELECT * FROM classes WHERE code = ?")?;
        let state =
            query.query_row([code.to_string()], |row| Ok(Row::of(STATE, row))).optional()?;
        let summary = match self.rows(SUMMARY, SUMMARY) {
            Ok(rows) => rows.first().and_then(|row| row.read(code)),
            Err(StoreError::Damaged) if state.is_none() && !self.exists()? => return Ok(None),
            Err(StoreError::Damaged) => None,
            Err(error) => return Err(error),
        };
        let unreadable = State { condition: Health::Damaged, ..State::default() };
        let mut state = state.and_then(|row| row.read(code)).unwrap_or(unreadable);
        if summary.is_none() && state.condition == Health::Whole {
            state.condition = Health::Damaged;
        }
        Ok(Some(StoredClass { code, state, summary }))
    }

    /// Hands over each of the first `count` entries that is there, intact or not. It is an error
    /// if any is not.
    pub fn each_entry(
        self,
        count: u32,
        mut take: impl FnMut(Row) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let mut intact = 0;
        for first in (1..=count).step_by(ROWS_AT_ONCE as usize) {
            for row in self.rows(first, count.min(first.saturating_add(ROWS_AT_ONCE - 1)))? {
                intact += u32::from(row.is_intact(self.1));
                take(row)?;
            }
        }
        if intact == count { Ok(()) } else { Err(StoreError::Damaged) }
    }

    /// The number of the last row, if there is one.
    pub fn last(self) -> Result<Option<u32>, StoreError> {
        let query = format!("SELECT max(number) FROM class_{}", self.1);
        let last: Option<i64> =
            self.needing_table(self.0.query_row(&query, [], |row| row.get(0)))?;
        last.map(|last| last.try_into().map_err(|_| StoreError::Damaged)).transpose()
    }

    fn rows(self, first: u32, last: u32) -> Result<Vec<Row>, StoreError> {
        let query = format!("SELECT * FROM class_{} WHERE number BETWEEN ? AND ?", self.1);
        let read = |row: &rusqlite::Row| Ok(Row::of(row.get(0).unwrap_or(STATE), row));
        let query = self.0.prepare(&query);
        self.needing_table(
            query.and_then(|mut query| query.query_map([first, last], read)?.collect()),
        )
    }

    /// SQLite has no error code of its own for a table that is not there.
    fn needing_table<Value>(self, read: rusqlite::Result<Value>) -> Result<Value, StoreError> {
        read.or_else(|error| Err(if self.exists()? { error.into() } else { StoreError::Damaged }))
    }

    fn exists(self) -> Result<bool, StoreError> {
        let mut query = self.0.prepare_cached("SELECT 1 FROM sqlite_schema WHERE name = ?")?;
        Ok(query.exists([format!("class_{}", self.1)])?)
    }

    /// Erases the last rows, and returns whether nothing is left.
    pub fn erase_some(self) -> Result<bool, StoreError> {
        let Self(connection, code) = self;
        let last = if self.exists()? { self.last()? } else { None };
        match last.and_then(|last| last.checked_sub(ROWS_AT_ONCE)) {
            Some(kept) => {
                connection
                    .execute(&format!("DELETE FROM class_{code} WHERE number > ?"), [kept])?;
                Ok(false)
            }
            None => self.erase().map(|()| true),
        }
    }

    pub fn erase(self) -> Result<(), StoreError> {
        let Self(connection, code) = self;
        Ok(connection.execute_batch(&format!(
            "DROP TABLE IF EXISTS class_{code}; DELETE FROM classes WHERE code = '{code}'"
        ))?)
    }
}
