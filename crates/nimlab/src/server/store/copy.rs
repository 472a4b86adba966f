//! Whole databases: listed, backed up, restored, and brought up to the present version.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process,
};

use super::{
    CALENDAR, START_KEY, StoreError,
    files::{self, LOG, LOG_INDEX, Lock, SUCCESSOR},
    new_file::NewFile,
    reader::Reader,
    stored_class::StoredClass,
    tables::{self, ClassRows},
    version_1,
};
use crate::server::Stop;

/// Every class, with the condition that it is in.
pub fn list(file: &Path, stop: &Stop) -> Result<Vec<StoredClass>, StoreError> {
    let source = Reader::open(&files::resolve(file)?)?;
    if source.version < 2 {
        // An older server may be using it, so only a temporary copy is brought up to date.
        let passing = env::temp_dir().join(format!("nimlab-{:x}", rand::random::<u128>()));
        return copy(&source, &mut NewFile::begin(&passing, "", stop)?);
    }
    let examine = |code| match stop.is_asked() {
        true => Some(Err(StoreError::Stopped)),
        false => source.examine(code, |_| Ok(())).transpose(),
    };
    tables::codes(&source.connection)?.into_iter().filter_map(examine).collect()
}

/// Returns the classes in the new file `backup`.
pub fn back_up(file: &Path, backup: &Path, stop: &Stop) -> Result<Vec<StoredClass>, StoreError> {
    write_new(&Reader::open(&files::resolve(file)?)?, &files::resolve(backup)?, stop)
}

pub(super) fn write_new(
    source: &Reader,
    goal: &Path,
    stop: &Stop,
) -> Result<Vec<StoredClass>, StoreError> {
    let is_free = || if goal.exists() { Err(StoreError::Exists.blaming(goal)) } else { Ok(()) };
    is_free()?;
    let mut new_file = NewFile::begin(goal, &format!("-unfinished-{}", process::id()), stop)?;
    let classes = copy(source, &mut new_file)?;
    new_file.finish(is_free).map(|()| classes)
}

/// Puts a copy of `backup` in the place of `file`. Returns its classes, and where the file that was
/// there has gone.
pub fn restore(
    file: &Path,
    backup: &Path,
    stop: &Stop,
) -> Result<(Vec<StoredClass>, Option<PathBuf>), StoreError> {
    let file = files::resolve(file)?;
    let _lock = Lock::take(&file)?;
    let mut new_file = NewFile::begin(&file, SUCCESSOR, stop)?;
    let read = |new_file| match Reader::open(&files::resolve(backup)?)? {
        Reader { version: 0, .. } => Err(StoreError::Foreign),
        source => copy(&source, new_file),
    };
    let classes = read(&mut new_file).map_err(|error| error.blaming(backup))?;

    // Closing a sound file merges its log. Any other file is kept just as it is, with its log.
    drop(Reader::open(&file));
    let kept = files::free_name(&file, "before-restore");
    new_file.finish(|| {
        for ending in [LOG, "-journal", ""] {
            let [from, to] = [&file, &kept].map(|name| files::beside(name, ending));
            files::unless_absent(fs::rename(from, to))?;
        }
        Ok(files::unless_absent(fs::remove_file(files::beside(&file, LOG_INDEX)))?)
    })?;
    Ok((classes, [kept.clone(), files::beside(&kept, LOG)].into_iter().find(|name| name.exists())))
}

/// Replaces `file`, which `old` has open, in one step. Until then it stays as the old version left it.
pub(super) fn upgrade(old: Reader, file: &Path, stop: &Stop) -> Result<(), StoreError> {
    let mut new_file = NewFile::begin(file, SUCCESSOR, stop)?;
    copy(&old, &mut new_file)?;
    new_file.finish(|| {
        drop(old);
        // Only another program that has the file open keeps a log there now.
        if files::beside(file, LOG).exists() { Err(StoreError::InUse) } else { Ok(()) }
    })
}

/// Reads a few rows at a time, so that a server can go on emptying its log. Entries are only ever
/// added, so each class is copied as it was at one moment. Damage is copied too, and marked.
fn copy(source: &Reader, new_file: &mut NewFile) -> Result<Vec<StoredClass>, StoreError> {
    if source.version == 0 {
        return Ok(Vec::new());
    }
    for name in [START_KEY, CALENDAR] {
        if let Some(value) = tables::setting(&source.connection, name)? {
            new_file.write(|new_file| tables::set(new_file, name, &value))?;
        }
    }
    if source.version == 1 {
        return version_1::copy(&source.connection, new_file);
    }
    let mut classes = Vec::new();
    for code in tables::codes(&source.connection)? {
        new_file.write(|new_file| ClassRows(new_file, code).create())?;
        let mut last = 0;
        // Damage may repeat a number.
        let class = source.examine(code, |row| match row.number > last {
            true => new_file.add(code, &row).map(|()| last = row.number),
            false => Ok(()),
        })?;
        new_file.write(|new_file| match &class {
            Some(class) => ClassRows(new_file, code).update(class, None),
            None => ClassRows(new_file, code).erase(),
        })?;
        classes.extend(class);
    }
    Ok(classes)
}
