//! Puts similar wasm functions next to each other. Near matches take fewer bits, so the packed
//! file is smaller at no cost to start-up.

use std::{cmp::Reverse, collections::VecDeque, convert::Infallible};

use anyhow::Result;
use rustc_hash::{FxHashMap, FxHashSet};
use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Operator, Parser, Payload, TypeRef};

/// Functions are compared by their runs of this many bytes.
const RUN: usize = 6;
/// A run in more functions than this is always within reach.
const COMMONPLACE: usize = 200;
/// The bytes of the last functions placed that the next one is compared with.
const WINDOW: usize = 12_000;
/// The functions that are called most get neighbouring numbers, which then share a byte.
const MOST_CALLED: usize = 256;

pub fn arrange(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imports, mut bodies, mut calls) = (0, Vec::new(), FxHashMap::<u32, usize>::default());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imports += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => {
                bodies.push(body.as_bytes());
                for operator in body.get_operators_reader()? {
                    if let Operator::Call { function_index } = operator? {
                        *calls.entry(function_index).or_default() += 1;
                    }
                }
            }
            _ => {}
        }
    }
    let mut by_calls: Vec<usize> = (0..bodies.len()).collect();
    by_calls.sort_by_key(|&body| Reverse(calls.get(&(imports + body as u32))));
    let mut order = by_likeness(&bodies);
    order.sort_by_key(|body| !by_calls[..MOST_CALLED].contains(body));

    let mut numbers: Vec<u32> = (0..imports + order.len() as u32).collect();
    (imports..).zip(&order).for_each(|(new, old)| numbers[imports as usize + old] = new);
    let mut module = Module::new();
    Renumbering { order, numbers }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Each body is followed by the one that has the largest share of its runs in the window.
fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<FxHashSet<&[u8]>> =
        bodies.iter().map(|body| body.windows(RUN).collect()).collect();
    let mut holders = FxHashMap::<&[u8], (Vec<usize>, i32)>::default();
    for (body, own) in runs.iter().enumerate() {
        own.iter().for_each(|run| holders.entry(run).or_default().0.push(body));
    }
    holders.retain(|_, (bodies, _)| (2..COMMONPLACE).contains(&bodies.len()));
    let mut count = |body: usize, step: i32, shared: &mut [i32]| {
        for run in &runs[body] {
            let Some((bodies, in_window)) = holders.get_mut(run) else { continue };
            if *in_window == 0 || *in_window + step == 0 {
                bodies.iter().for_each(|&other| shared[other] += step);
            }
            *in_window += step;
        }
    };

    let (mut waiting, mut shared): (Vec<usize>, _) =
        ((0..bodies.len()).collect(), vec![0; bodies.len()]);
    let (mut order, mut window) = (Vec::new(), VecDeque::new());
    while !waiting.is_empty() {
        let share =
            |body: usize| 100_000 * i64::from(shared[body]) / (runs[body].len() as i64 + 80);
        let best = (0..waiting.len()).max_by_key(|&place| share(waiting[place]));
        let body = waiting.swap_remove(best.unwrap_or_default());
        count(body, 1, &mut shared);
        order.push(body);
        window.push_back(body);
        while window.iter().skip(1).map(|&body| bodies[body].len()).sum::<usize>() > WINDOW {
            window.pop_front().into_iter().for_each(|oldest| count(oldest, -1, &mut shared));
        }
    }
    order
}

struct Renumbering {
    /// The old place of each function that has a body, in the new order.
    order: Vec<usize>,
    /// The new number of every function.
    numbers: Vec<u32>,
}

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.numbers[old as usize])
    }

    fn parse_function_section(
        &mut self,
        to: &mut FunctionSection,
        from: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = from.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.iter().for_each(|&old| _ = to.function(types[old]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        to: &mut CodeSection,
        from: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = from.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|old| self.parse_function_body(to, bodies[old].clone()))
    }
}
