use std::path::PathBuf;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, builder::PossibleValuesParser};
use nimlab_engine::{Flag, Options, Setup, SetupError};
use nimlab_play::Against;
use nimlab_words::phrase;

use crate::failure::Failure;

/// Play, solve and teach Nim. With no command, opens the game in your browser.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    pub serve: Serve,
    #[command(subcommand)]
    pub command: Option<Command>,
}

const EXAMPLES: &str = "\
Examples:
  nimlab play --against 4
  nimlab play --game poison
  nimlab solve 3 4 5
  nimlab safe 21 --take 1-3 --misere";

const CLAIMS: &str = "\
A claim is built from:
  numbers     total, rows, largest, smallest, nimsum, and a, b, c ... (largest row first)
  of groups   groups, biggest, each (of 1, 2, 4, 8 ...: in all, of the biggest size, of every size)
  conditions  true, false, paired
  operators   * mod, + -, xor, = != < <= > >=, not, and, or (tightest first), and brackets

Example:
  nimlab check \"a = b + c\" --within 5-5-6 --where \"rows = 3\"";

#[derive(Subcommand)]
pub enum Command {
    /// Play a game in the terminal
    Play(Play),
    /// Make one move on each of ten boards, and be told how you seem to think
    Quiz(QuizArgs),
    /// Say who wins, every winning move, and why ("-" reads one board a line)
    Solve(BoardArgs),
    /// List every board inside BOARD that is safe to leave
    Safe(BoardArgs),
    /// Test a rule for which boards are safe to leave
    #[command(after_help = CLAIMS)]
    Check(CheckArgs),
    /// Work out the nim-values of single rows, and their period
    Values(crate::commands::values::Values),
    /// List the games and named variants
    Games,
    /// Host live classes for a room of devices
    Class(crate::commands::class::ClassArgs),
    /// Write the app as one HTML file that works offline
    Export(Export),
    /// Print the script that completes nimlab's commands in a shell
    Completions { shell: clap_complete::Shell },
    /// Write the man pages into FOLDER
    #[command(hide = true)]
    Man { folder: PathBuf },
}

impl Args {
    /// Parses the command line, and refuses two slips that clap would pass on as rows.
    pub fn read() -> Result<Self, Failure> {
        let matches = Self::command().get_matches();
        if let Some((_, given)) = matches
            .subcommand()
            .filter(|(_, given)| given.try_contains_id("board").is_ok_and(|has| has))
        {
            let (rows, take) =
                (given.indices_of("board").into_iter().flatten(), given.index_of("take"));
            let rows: Vec<usize> = rows.collect();
            // The shell hands over `--take 1, 3, 4` as `1,` and two rows.
            let goes_on = given.get_one::<String>("take").is_some_and(|takes| {
                takes.ends_with([',', ';']) && !takes.contains(char::is_whitespace)
            });
            if take.is_some_and(|take| rows.contains(&(take + 1)) && (rows[0] < take || goes_on)) {
                return Err(phrase!("terminal-take-spaces").into());
            }
            let mut words = given.get_many::<String>("board").into_iter().flatten();
            let flag = words.find_map(|word| {
                word.strip_prefix(['–', '—']).filter(|name| name.starts_with(char::is_alphabetic))
            });
            if let Some(flag) = flag {
                return Err(phrase!("terminal-long-dash", flag = flag.to_owned()).into());
            }
        }
        Ok(Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()))
    }
}

#[derive(clap::Args)]
pub struct Serve {
    /// The port to serve on [default: 3450, or any free one]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    #[command(flatten)]
    pub opening: crate::hosting::BrowserArgs,
}

#[derive(clap::Args)]
pub struct Export {
    /// Where to write it, such as nimlab.html ("-" for standard output)
    pub file: PathBuf,
    /// Write a folder for a web host, from which the app can be added to a home screen
    #[arg(long)]
    pub site: bool,
    /// Replace the file even if it is not a copy of nimlab
    #[arg(long)]
    pub force: bool,
}

#[derive(clap::Args)]
pub struct Play {
    /// The computer's level (4 is perfect), or a friend at the same keyboard
    #[arg(long, value_name = "WHO", default_value = "1", value_parser = PossibleValuesParser::new(Against::NAMES))]
    pub against: String,
    /// Who starts
    #[arg(long, value_name = "WHO", default_value = "you", value_parser = ["you", "computer", "friend"])]
    pub first: String,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(clap::Args)]
pub struct QuizArgs {
    /// Make the choice of boards repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Write a line of JSON for each board, and one for the finding
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct BoardArgs {
    /// Answer in JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(clap::Args)]
pub struct CheckArgs {
    /// Which boards are safe, such as "total mod 2 = 0"
    pub claim: String,
    /// Try every board inside this one
    #[arg(long, value_name = "BOARD", required = true, num_args = 1.., allow_negative_numbers = true)]
    pub within: Vec<String>,
    /// Try only the boards that this claim is true of
    #[arg(long = "where", value_name = "CLAIM")]
    pub about: Option<String>,
    /// Answer in JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(clap::Args)]
pub struct GameArgs {
    /// Row sizes, such as 3 4 5 or 3-4-5
    #[arg(allow_negative_numbers = true)]
    pub board: Vec<String>,
    #[command(flatten)]
    pub rules: RuleArgs,
}

// The values stay text here, so that the engine reads them just as it reads a link.
#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    /// A game or variant from "nimlab games"
    #[arg(long, value_name = "NAME")]
    game: Option<String>,
    /// Whoever makes the last move loses
    #[arg(long, alias = "misère")]
    misere: bool,
    /// The allowed amounts, or a calculator's keys: 1-3, 1,3,4 or squares
    #[arg(long, value_name = "SET", allow_negative_numbers = true)]
    take: Option<String>,
    /// Calculator: the number to count toward [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    target: Option<String>,
    /// Calculator: each key is in "line" with the last one, or "touching" it
    #[arg(long, value_name = "RULE")]
    keypad: Option<String>,
    /// Calculator with a keypad rule: the key pressed last
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    last_key: Option<String>,
    /// Fibonacci Nim: the amount taken last
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    last_take: Option<String>,
    /// Moore's Nim: how many rows a move may change [default: 2]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    rows_per_move: Option<String>,
    /// A take-and-break game by its octal code, such as 0.137
    #[arg(long, value_name = "CODE")]
    octal: Option<String>,
}

impl RuleArgs {
    pub fn options(&self) -> Result<Options, Failure> {
        let mut options = Options { misere: self.misere.then_some(true), ..Options::default() };
        let given = [
            (Flag::Game, &self.game),
            (Flag::Take, &self.take),
            (Flag::Target, &self.target),
            (Flag::Keypad, &self.keypad),
            (Flag::LastKey, &self.last_key),
            (Flag::LastTake, &self.last_take),
            (Flag::RowsPerMove, &self.rows_per_move),
            (Flag::Octal, &self.octal),
        ];
        for (flag, text) in given {
            text.iter().try_for_each(|text| options.set(flag, text))?;
        }
        Ok(options)
    }

    /// The set-up, on the game's usual board if none is given.
    pub fn setup(&self, board: &[String]) -> Result<Setup, Failure> {
        let mut options = self.options()?;
        if !board.is_empty() {
            options.set(Flag::Board, &board.join(" "))?;
        }
        Setup::new(options).map_err(|error| match error {
            SetupError::UnknownGame(_) => {
                Failure::Input(vec![error.into(), phrase!("terminal-see-games")])
            }
            _ => error.into(),
        })
    }
}

impl GameArgs {
    /// The set-up, whose board must be given or come with a named game.
    pub fn explicit_setup(&self) -> Result<Setup, Failure> {
        if self.board.is_empty() && self.rules.game.is_none() && self.rules.target.is_none() {
            return Err(phrase!("terminal-board-needed").into());
        }
        self.rules.setup(&self.board)
    }
}
