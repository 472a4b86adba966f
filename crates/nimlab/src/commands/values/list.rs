use std::io::{self, Write};

use nimlab_values::Sequence;

use super::watch::Watch;

const LINES_AT_ONCE: u64 = 1 << 14;

/// Writes each row's value on a line of its own, as soon as it is known.
#[derive(Default)]
pub struct List {
    written: u64,
    text: Vec<u8>,
}

impl List {
    /// How many rows are written.
    pub fn written(&self) -> u64 {
        self.written
    }

    /// Catches up with `sequence`, as far as the row `last`.
    pub fn write(&mut self, sequence: &Sequence, last: u64, watch: &Watch) -> io::Result<()> {
        let end = sequence.rows().min(last + 1);
        while self.written < end {
            let rows = self.written..end.min(self.written + LINES_AT_ONCE);
            self.written = rows.end;
            self.text.clear();
            for row in rows {
                push_digits(&mut self.text, sequence.value(row));
                self.text.push(b'\n');
            }
            io::stdout().write_all(&self.text)?;
            if watch.is_stopped() {
                break;
            }
        }
        Ok(())
    }
}

/// `write!` would take longer than computing most values does.
fn push_digits(text: &mut Vec<u8>, number: u64) {
    if number >= 10 {
        push_digits(text, number / 10);
    }
    text.push(b'0' + (number % 10) as u8);
}
