//! `solve -`: one board in and one answer out, line after line.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use encoding_rs_io::DecodeReaderBytes;
use nimlab_engine::{Board, NumberError, Rules, Solver};
use nimlab_teach::{Phrase, Words, phrase};

use super::solve::{Solution, verdict};
use crate::{
    args::Question,
    failure::{Failure, complain},
};

const BUFFER: usize = 1 << 16;
/// Room for the most rows at their longest.
const LONGEST_LINE_MB: u64 = 256;

pub fn run(args: &Question, words: &Words) -> Result<(), Failure> {
    let (rules, _) = Rules::resolve(args.game.rules.options()?)?;
    let mut answerer = Answerer {
        solver: Solver::new(rules.ending()),
        rules,
        verdicts: (!args.json)
            .then(|| [false, true].map(|first_wins| words.say(&verdict(first_wins).form("short")))),
        out: BufWriter::with_capacity(BUFFER, io::stdout().lock()),
    };
    let mut input = BufReader::with_capacity(BUFFER, DecodeReaderBytes::new(io::stdin().lock()));
    let (mut bytes, mut number, mut all_good) = (Vec::new(), 0_u64, true);
    loop {
        // A program that waits for each answer before it asks again must not wait for a full buffer.
        if !input.buffer().contains(&b'\n') {
            answerer.out.flush()?;
        }
        bytes.clear();
        match input.by_ref().take(LONGEST_LINE_MB << 20).read_until(b'\n', &mut bytes)? as u64 {
            0 => return if all_good { Ok(()) } else { Err(Failure::Reported) },
            length if length == LONGEST_LINE_MB << 20 => {
                let cause = phrase!("terminal-line-too-long", megabytes = LONGEST_LINE_MB);
                return Err(phrase!("terminal-line", line = number + 1, cause = cause).into());
            }
            _ => {}
        }
        // Some spreadsheets end lines with a carriage return alone.
        for line in String::from_utf8_lossy(bytes.trim_ascii_end()).split('\r') {
            number += 1;
            if let Err(cause) = answerer.answer(line)? {
                answerer.out.flush()?;
                complain(&words.say(&phrase!("terminal-line", line = number, cause = cause)));
                all_good = false;
            }
        }
    }
}

struct Answerer<Out> {
    rules: Rules,
    solver: Solver,
    /// The words for each winner, unless the answers are JSON.
    verdicts: Option<[String; 2]>,
    out: Out,
}

impl<Out: Write> Answerer<Out> {
    /// The inner error is about this line alone.
    fn answer(&mut self, line: &str) -> io::Result<Result<(), Phrase>> {
        let position = match line.parse::<Board>() {
            Err(NumberError::Empty) => return Ok(Ok(())),
            board => board.map_err(Phrase::from).and_then(|board| Ok(self.rules.start(board)?)),
        };
        match position
            .as_ref()
            .map_err(Clone::clone)
            .and_then(|position| Ok(Solution::new(position, &mut self.solver)?))
        {
            Ok(solution) => self.write(&solution).map(Ok),
            Err(cause) => Ok(Err(cause)),
        }
    }

    fn write(&mut self, solution: &Solution) -> io::Result<()> {
        let Some(verdicts) = &self.verdicts else { return solution.write_json(&mut self.out) };
        write!(
            self.out,
            "{}\t{}",
            solution.position.board(),
            verdicts[usize::from(solution.first_wins)]
        )?;
        for (index, chosen) in solution.winning.iter().enumerate() {
            write!(
                self.out,
                "{}{}",
                if index == 0 { "\t" } else { ", " },
                solution.position.write_move(chosen)
            )?;
        }
        self.out.write_all(if solution.complete { b"\n" } else { b", ...\n" })
    }
}
