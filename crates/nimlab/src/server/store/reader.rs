//! Opens a database, and reads its classes. It may be in use, and nothing is written to it.

use std::{fs::File, path::Path};

use nimlab_class::{Class, Code, LogEntry};
use rusqlite::{Connection, OpenFlags, config::DbConfig};

use super::{
    StoreError,
    files::{self, LOG},
    log::{Head, LogMarks},
    stored_class::{Health, StoredClass},
    tables::{self, APPLICATION_ID, ClassRows, VERSION},
};

pub struct Reader {
    pub(super) connection: Connection,
    /// 0 for a file with nothing in it.
    pub(super) version: i32,
    /// Closing it drops the locks that SQLite has on the file, so it comes after the connection.
    pub(super) file: Option<File>,
}

impl Reader {
    /// Refuses a file that is not ours to use, and leaves it and its log as they are.
    pub fn open(name: &Path) -> Result<Self, StoreError> {
        let has_log = files::has_content(&files::beside(name, LOG));
        // SQLite would delete the log of an empty file.
        if has_log && !files::has_content(name) {
            return Err(StoreError::LogAlone);
        }
        if !name.try_exists()? {
            return Err(StoreError::Missing);
        }
        let file = File::open(name)?;
        if has_log && !Head::of(&file)?.takes_log {
            return Err(StoreError::ForeignLog);
        }
        let mut reader = Self::beside_server(name)?;
        reader.merge_log_on_close(!has_log)?;
        reader.version = match reader.check(&file, has_log) {
            // The damage may be in the log, and not in the file.
            Err(StoreError::Damaged) if has_log => Err(StoreError::DamagedWithLog),
            version => version,
        }?;
        reader.file = Some(file);
        reader.merge_log_on_close(true)?;
        Ok(reader)
    }

    /// A further connection to a file that this process has open already.
    pub(super) fn beside_server(name: &Path) -> Result<Self, StoreError> {
        // A read-only connection would leave an empty log behind.
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(name, flags)?;
        Ok(Self { connection, version: VERSION, file: None })
    }

    pub(super) fn merge_log_on_close(&self, merge: bool) -> Result<(), StoreError> {
        self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !merge)?;
        Ok(())
    }

    fn check(&self, file: &File, has_log: bool) -> Result<i32, StoreError> {
        // While this lasts, a server can merge nothing newer than the marks that are read in it.
        let snapshot = self.connection.unchecked_transaction()?;
        let number = |name| snapshot.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
        match (number("application_id")?, number("user_version")?, number("schema_version")?) {
            (0, 0, 0) => Ok(0),
            (APPLICATION_ID, 1, _) => {
                let verdict = snapshot
                    .pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0))?;
                if verdict == "ok" { Ok(1) } else { Err(StoreError::Damaged) }
            }
            (APPLICATION_ID, version @ 2..=VERSION, _) => {
                match LogMarks::read(&snapshot)?.fit(&Head::of(file)?) {
                    false if has_log => Err(StoreError::ForeignLog),
                    _ => Ok(version),
                }
            }
            (APPLICATION_ID, version, _) if version > VERSION => Err(StoreError::Newer),
            _ => Err(StoreError::Foreign),
        }
    }

    /// Every class, deleted ones too. Damage to entries is not yet known.
    pub(super) fn classes(&self) -> Result<Vec<StoredClass>, StoreError> {
        let _one_snapshot = self.connection.unchecked_transaction()?;
        let codes = tables::codes(&self.connection)?.into_iter();
        codes.filter_map(|code| ClassRows(&self.connection, code).stored().transpose()).collect()
    }

    /// Hands over the entries of a class, and returns it with the condition that it is found in,
    /// unless it is deleted before they are read.
    pub(super) fn examine(
        &self,
        code: Code,
        take: impl FnMut(tables::Row) -> Result<(), StoreError>,
    ) -> Result<Option<StoredClass>, StoreError> {
        let rows = ClassRows(&self.connection, code);
        let kept = || -> Result<_, StoreError> {
            Ok(rows.stored()?.filter(|class| class.state.condition != Health::Deleted))
        };
        let Some(mut class) = kept()? else { return Ok(None) };
        if class.state.entries == 0 {
            // A class always has an entry, so its stored count is damaged. The rows give the number.
            class.state.entries = rows.last().ok().flatten().unwrap_or(0);
        }
        match rows.each_entry(class.state.entries, take) {
            Err(StoreError::Damaged) if kept()?.is_none() => return Ok(None),
            Err(StoreError::Damaged) => class.state.condition = Health::Damaged,
            read => read?,
        }
        Ok(Some(class))
    }

    pub fn is_damaged(&self, code: Code) -> Result<bool, StoreError> {
        Ok(self.examine(code, |_| Ok(()))?.is_some_and(|class| class.is_damaged()))
    }

    pub fn load(&self, code: Code) -> Result<Class, StoreError> {
        let mut class = None;
        let stored = self
            .examine(code, |row| replay(&mut class, &row.read(code).ok_or(StoreError::Damaged)?))?;
        let is_damaged = stored.ok_or(StoreError::Missing)?.is_damaged();
        class.filter(|_| !is_damaged).ok_or(StoreError::Damaged)
    }
}

/// Applies `entry` to `class`, or makes the class from it if it is the first.
pub fn replay(class: &mut Option<Class>, entry: &LogEntry) -> Result<(), StoreError> {
    match class {
        Some(class) => class.replay(entry),
        None => Class::restore(entry).map(|first| *class = Some(first)),
    }
    .map_err(|_| StoreError::Damaged)
}
