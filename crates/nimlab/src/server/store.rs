//! The SQLite file: each class's entries in order, and the start link's key.

use std::{
    collections::{HashMap, hash_map},
    fs::{self, File, TryLockError},
    io,
    path::Path,
};

use nimlab_class::{Class, Code, Entry, Secret};
use nimlab_teach::{Phrase, phrase};
use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension};
use rusqlite_migration::{M, Migrations};

use super::new_secret;

/// "Nim3", which marks a file as ours.
const APPLICATION_ID: i32 = 0x4e69_6d33;

/// One for each version of the schema. A released one never changes, and a new kind of event
/// needs a new one, so that an older nimlab refuses the file.
const MIGRATIONS: &[M] = &[M::up(
    "PRAGMA application_id = 1315532083;
     CREATE TABLE entries (id INTEGER PRIMARY KEY, class TEXT NOT NULL, entry TEXT NOT NULL) STRICT;
     CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;",
)];

pub type Classes = HashMap<Code, Class>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("another server is using the database")]
    InUse,
    #[error("the database is from a newer nimlab")]
    Newer,
    #[error("the file is not nimlab's database")]
    Foreign,
    #[error("the database is damaged")]
    Damaged,
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Migration(#[from] rusqlite_migration::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl StoreError {
    pub fn phrase(&self, file: &Path) -> Phrase {
        let code = if let Self::Sqlite(error) = self { error.sqlite_error_code() } else { None };
        let phrase = match (self, code) {
            (Self::InUse, _) => phrase!("store-in-use"),
            (Self::Newer, _) => phrase!("store-newer"),
            (Self::Foreign, _) | (_, Some(ErrorCode::NotADatabase)) => phrase!("store-foreign"),
            (Self::Damaged, _) | (_, Some(ErrorCode::DatabaseCorrupt)) => phrase!("store-damaged"),
            _ => phrase!("store-failed", cause = self.to_string()),
        };
        phrase.with("file", file.display().to_string())
    }
}

pub struct Store {
    connection: Connection,
    /// SQLite would let a second server write too. The system lets go of this even after a crash.
    _lock: File,
}

impl Store {
    /// Opens or makes the database. Nothing is written to it until all of it has been read.
    pub fn open(file: &Path) -> Result<(Self, Classes), StoreError> {
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
        private().append(true).create(true).open(file)?;
        let mut lock_file = fs::canonicalize(file)?.into_os_string();
        lock_file.push("-lock");
        let lock = private().append(true).create(true).open(lock_file)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::InUse,
            TryLockError::Error(error) => error.into(),
        })?;
        let classes = Self::read(file)?;

        let mut connection = Connection::open(file)?;
        connection.pragma_update(None, "journal_mode", "wal")?;
        // With less than a full sync, a power cut could take back a move that was shown.
        connection.execute_batch(
            "PRAGMA synchronous = full; PRAGMA fullfsync = on; PRAGMA secure_delete = on",
        )?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
        Ok((Self { connection, _lock: lock }, classes))
    }

    /// Every class, through a connection that cannot write.
    pub fn read(file: &Path) -> Result<Classes, StoreError> {
        let connection = read_only(file)?;
        let number = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
        let (application, version) = (number("application_id")?, number("user_version")?);
        if (application, version, number("schema_version")?) == (0, 0, 0) {
            return Ok(Classes::new());
        }
        if application != APPLICATION_ID {
            return Err(StoreError::Foreign);
        }
        if version > MIGRATIONS.len() as i32 {
            return Err(StoreError::Newer);
        }
        match connection.pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0))? {
            verdict if verdict == "ok" => load(&connection, |_| true),
            _ => Err(StoreError::Damaged),
        }
    }

    pub fn back_up(file: &Path, copy: &Path) -> Result<(), StoreError> {
        Self::read(file)?;
        private().write(true).create_new(true).open(copy).map_err(|error| {
            io::Error::new(error.kind(), format!("{}: {error}", copy.display()))
        })?;
        read_only(file)?
            .execute("VACUUM INTO ?", [std::path::absolute(copy)?.to_string_lossy()])?;
        Ok(())
    }

    /// The key of the start link. It stays the same from run to run, unless `renew` is set.
    pub fn start_key(&self, renew: bool) -> Result<Secret, StoreError> {
        let query = "SELECT value FROM settings WHERE name = 'start key'";
        let stored =
            self.connection.query_row(query, [], |row| row.get::<_, String>(0)).optional()?;
        if let Some(key) = stored.filter(|_| !renew) {
            return Secret::read(&key).ok_or(StoreError::Damaged);
        }
        let key = new_secret();
        self.connection
            .execute("REPLACE INTO settings VALUES ('start key', ?)", [key.to_string()])?;
        Ok(key)
    }

    pub fn load(&self, wanted: impl Fn(Code) -> bool) -> Result<Classes, StoreError> {
        load(&self.connection, wanted)
    }

    /// Returns once all of `entries` are on disk, or none is.
    pub fn append(&mut self, entries: &[(Code, Entry)]) -> Result<(), StoreError> {
        let transaction = self.connection.transaction()?;
        let mut insert =
            transaction.prepare_cached("INSERT INTO entries (class, entry) VALUES (?, ?)")?;
        for (code, entry) in entries {
            insert.execute([
                code.to_string(),
                serde_json::to_string(entry).map_err(io::Error::from)?,
            ])?;
        }
        drop(insert);
        Ok(transaction.commit()?)
    }

    /// Overwrites the class in the file, and empties the log that may hold older copies of it.
    pub fn delete(&mut self, code: Code) -> Result<(), StoreError> {
        self.connection.execute("DELETE FROM entries WHERE class = ?", [code.to_string()])?;
        // The class is gone even if this fails, and a clean stop removes the log anyway.
        if let Err(error) = self.connection.pragma_update(None, "wal_checkpoint", "truncate") {
            tracing::warn!(%error, "the database's log could not be emptied");
        }
        Ok(())
    }

    pub fn close(self) -> Result<(), StoreError> {
        Ok(self.connection.close().map_err(|(_, error)| error)?)
    }
}

fn read_only(file: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

/// The file holds secrets, so other users of the computer may not read it.
fn private() -> fs::OpenOptions {
    let mut options = File::options();
    // Windows locks no file that is open only for appending.
    options.read(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

fn load(connection: &Connection, wanted: impl Fn(Code) -> bool) -> Result<Classes, StoreError> {
    let mut classes = Classes::new();
    let mut query = connection.prepare("SELECT class, entry FROM entries ORDER BY id")?;
    let mut rows = query.query([])?;
    while let Some(row) = rows.next()? {
        let text = |column| row.get_ref(column)?.as_str().map_err(|_| StoreError::Damaged);
        let code = Code::read(text(0)?).map_err(|_| StoreError::Damaged)?;
        if wanted(code) {
            let entry: Entry = serde_json::from_str(text(1)?).map_err(|_| StoreError::Damaged)?;
            match classes.entry(code) {
                hash_map::Entry::Occupied(mut class) => class.get_mut().replay(&entry),
                hash_map::Entry::Vacant(place) => {
                    Class::restore(&entry).map(|class| _ = place.insert(class))
                }
            }
            .map_err(|_| StoreError::Damaged)?;
        }
    }
    Ok(classes)
}
