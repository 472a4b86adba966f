use std::ops::Range;

use winnow::{
    LocatingSlice, Parser,
    ascii::Caseless,
    combinator::{alt, preceded, repeat},
    error::EmptyError,
    token::{any, take_while},
};

use super::{Measure, Operator, Relation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// `None` if it has too many digits.
    Literal(Option<i128>),
    Measure(Measure),
    Truth(bool),
    Paired,
    Operator(Operator),
    Relation(Relation),
    Not,
    And,
    Or,
    Open,
    Close,
    Unknown,
    End,
}

/// Each token with its place in `text`. The last is [`Token::End`].
pub(super) fn split(text: &str) -> Vec<(Token, Range<usize>)> {
    let is_space = |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}');
    let word = alt((
        alt((Caseless("nim-sum"), Caseless("nim sum"))),
        alt(("<=", ">=", "==", "!=", "<>", "&&", "||")),
        take_while(1.., ('0'..='9', '.')),
        take_while(1.., char::is_alphabetic),
        any.take(),
    ));
    let mut all = repeat(0.., preceded(take_while(0.., is_space), word.map(meaning).with_span()));
    let tokens: Result<Vec<_>, EmptyError> = all.parse_next(&mut LocatingSlice::new(text));
    let end = text.trim_end().len();
    tokens.unwrap_or_default().into_iter().chain([(Token::End, end..end)]).collect()
}

fn meaning(word: &str) -> Token {
    match word.to_lowercase().as_str() {
        "total" => Token::Measure(Measure::Total),
        "rows" => Token::Measure(Measure::Rows),
        "largest" => Token::Measure(Measure::Largest),
        "smallest" => Token::Measure(Measure::Smallest),
        "nimsum" | "nim-sum" | "nim sum" => Token::Measure(Measure::NimSum),
        "groups" => Token::Measure(Measure::Groups),
        "biggest" => Token::Measure(Measure::Biggest),
        "each" => Token::Measure(Measure::Each),
        "true" => Token::Truth(true),
        "false" => Token::Truth(false),
        "paired" => Token::Paired,
        "*" | "×" | "·" => Token::Operator(Operator::Times),
        "mod" | "%" => Token::Operator(Operator::Mod),
        "+" => Token::Operator(Operator::Plus),
        "-" | "−" | "–" => Token::Operator(Operator::Minus),
        "xor" | "^" | "⊕" => Token::Operator(Operator::Xor),
        "=" | "==" => Token::Relation(Relation::Equal),
        "!=" | "<>" | "≠" => Token::Relation(Relation::Unequal),
        "<" => Token::Relation(Relation::Less),
        "<=" | "≤" => Token::Relation(Relation::AtMost),
        ">" => Token::Relation(Relation::More),
        ">=" | "≥" => Token::Relation(Relation::AtLeast),
        "not" | "!" => Token::Not,
        "and" | "&&" => Token::And,
        "or" | "||" => Token::Or,
        "(" => Token::Open,
        ")" => Token::Close,
        other => match other.as_bytes() {
            &[letter @ b'a'..=b'z'] => Token::Measure(Measure::Row(usize::from(letter - b'a'))),
            digits if digits.iter().all(u8::is_ascii_digit) => Token::Literal(other.parse().ok()),
            _ => Token::Unknown,
        },
    }
}
