//! Makes two wasm modules of one, so that the page can draw its first screen from the smaller.
//!
//! The *starter* owns the memory, tables and globals, and has only the functions that the first
//! screen runs. Wherever it could reach another function it has a stub, which has the page load the
//! *whole* module and then calls that one through the table. So a wrong choice of functions costs
//! time and nothing else. The whole module borrows the starter's long functions in the same way, so
//! that the browser compiles them once. It has its own copies of the short ones, which keeps the
//! solver fast. Both modules number their functions alike, so those copies pack to almost nothing.

use std::{collections::BTreeSet, convert::Infallible, ops::Range};

use anyhow::{Result, bail};
use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, ElementSection, Elements, EntityType, ExportKind,
    ExportSection, Function, FunctionSection, GlobalSection, GlobalType, ImportSection,
    InstructionSink, MemorySection, Module, RawSection, SectionId, TableSection, TableType,
    TypeSection, ValType,
    reencode::{Error, Reencode},
};
use wasmparser::{ElementItems, ExternalKind, FuncType, FunctionBody, Operator, Parser, Payload};

/// The table through which Rust calls its function pointers.
const FUNCTIONS: u32 = 0;
/// A function with this many calls counts as often called.
const OFTEN: usize = 20;
/// A body of this many bytes counts as long.
const LONG: usize = 300;

/// A module as wasm-bindgen leaves it. It imports only functions, and has no start section.
#[derive(Default)]
pub struct Program<'a> {
    types: Vec<FuncType>,
    imports: Vec<wasmparser::Import<'a>>,
    /// The type of each function that has a body.
    signatures: Vec<u32>,
    tables: Vec<wasmparser::TableType>,
    memories: Vec<wasmparser::MemoryType>,
    globals: Vec<wasmparser::Global<'a>>,
    exports: Vec<wasmparser::Export<'a>>,
    elements: Vec<wasmparser::Element<'a>>,
    bodies: Vec<FunctionBody<'a>>,
    data: &'a [u8],
}

/// Where a function's body is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Home {
    Both,
    /// The whole module has a stub for it.
    Starter,
    /// The starter has a stub for it.
    Whole,
    /// The starter cannot reach it.
    WholeAlone,
}

struct Layout {
    /// Each body's home and old place, in their new order, which is by home.
    order: Vec<(Home, usize)>,
    /// The new number of every function. One more import stands before the bodies.
    numbers: Vec<u32>,
}

impl Layout {
    /// The new places of the bodies with this home.
    fn places(&self, home: Home) -> Range<usize> {
        let count = |is_before: fn(&Home, &Home) -> bool| {
            self.order.partition_point(|(other, _)| is_before(other, &home))
        };
        count(Home::lt)..count(Home::le)
    }

    /// The places of the bodies that a stub calls. Each has a new slot in the table.
    fn stubbed(&self) -> Range<usize> {
        self.places(Home::Starter).start..self.places(Home::Whole).end
    }
}

impl Reencode for Layout {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.numbers[old as usize])
    }
}

impl<'a> Program<'a> {
    pub fn read(wasm: &'a [u8]) -> Result<Self> {
        fn all<Item>(
            items: impl IntoIterator<Item = wasmparser::Result<Item>>,
        ) -> Result<Vec<Item>> {
            Ok(items.into_iter().collect::<Result<_, _>>()?)
        }
        let mut program = Self::default();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(types) => {
                    program.types = all(types.into_iter_err_on_gc_types())?
                }
                Payload::ImportSection(imports) => program.imports = all(imports.into_imports())?,
                Payload::FunctionSection(signatures) => program.signatures = all(signatures)?,
                Payload::TableSection(tables) => {
                    program.tables = all(tables)?.iter().map(|table| table.ty).collect();
                }
                Payload::MemorySection(memories) => program.memories = all(memories)?,
                Payload::GlobalSection(globals) => program.globals = all(globals)?,
                Payload::ExportSection(exports) => program.exports = all(exports)?,
                Payload::ElementSection(elements) => program.elements = all(elements)?,
                Payload::CodeSectionEntry(body) => program.bodies.push(body),
                Payload::DataSection(data) => program.data = &wasm[data.range()],
                Payload::Version { .. }
                | Payload::DataCountSection { .. }
                | Payload::CodeSectionStart { .. }
                | Payload::CustomSection(_)
                | Payload::End(_) => {}
                other => bail!("cannot split a module that has {other:?}"),
            }
        }
        Ok(program)
    }

    /// A starter with every function, in which each gives `page.enter` its place among the bodies.
    pub fn traced(&self) -> Result<Vec<u8>> {
        let mut layout = self.layout(&(0..self.bodies.len()).collect())?;
        self.starter(&mut layout, true)
    }

    /// The starter, with the bodies at the places in `kept`, and the whole module.
    pub fn split(&self, kept: &BTreeSet<usize>) -> Result<[Vec<u8>; 2]> {
        let mut layout = self.layout(kept)?;
        Ok([self.starter(&mut layout, false)?, self.whole(&mut layout)?])
    }

    fn layout(&self, kept: &BTreeSet<usize>) -> Result<Layout> {
        let exported = self.exports.iter().filter(|export| export.kind == ExternalKind::Func);
        let mut reached: BTreeSet<u32> = exported.map(|export| export.index).collect();
        for element in &self.elements {
            if let ElementItems::Functions(functions) = element.items.clone() {
                reached.extend(functions.into_iter().flatten());
            }
        }
        let imports = self.imports.len();
        let mut calls = vec![0; imports + self.bodies.len()];
        for (place, body) in self.bodies.iter().enumerate() {
            for operator in body.get_operators_reader()? {
                if let Operator::Call { function_index } = operator? {
                    calls[function_index as usize] += 1;
                    reached.extend(kept.contains(&place).then_some(function_index));
                }
            }
        }
        let home = |body: usize| match kept.contains(&body) {
            true if self.bodies[body].as_bytes().len() < LONG => Home::Both,
            true => Home::Starter,
            false if reached.contains(&((imports + body) as u32)) => Home::Whole,
            false => Home::WholeAlone,
        };

        // Within each home, similar bodies stand together, and so do the numbers of those that are
        // called most. That packs 20 KB smaller.
        let mut order: Vec<_> = (0..self.bodies.len()).map(|body| (home(body), body)).collect();
        order.sort_by_key(|&(home, body)| {
            let is_rare = calls[imports + body] < OFTEN;
            (home, is_rare, self.signatures[body], self.bodies[body].as_bytes())
        });
        let mut numbers: Vec<u32> = (0..(imports + order.len()) as u32).collect();
        (self.enter() + 1..).zip(&order).for_each(|(new, (_, old))| numbers[imports + old] = new);
        Ok(Layout { order, numbers })
    }

    /// The number of the import `page.enter`, which a stub calls while the whole module is missing.
    fn enter(&self) -> u32 {
        self.imports.len() as u32
    }

    /// The slot in the table through which stubs call the body at `place`.
    fn slot(&self, layout: &Layout, place: usize) -> i32 {
        self.tables[FUNCTIONS as usize].initial as i32 + (place - layout.stubbed().start) as i32
    }

    /// Puts the functions whose `home` is this module into their slots.
    fn fill_slots(&self, layout: &Layout, home: Home, elements: &mut ElementSection) {
        let first = ConstExpr::i32_const(self.slot(layout, layout.places(home).start));
        let functions = layout.places(home).map(|place| self.enter() + 1 + place as u32);
        elements.active(Some(FUNCTIONS), &first, Elements::Functions(functions.collect()));
    }

    fn tables(&self, layout: &mut Layout) -> Result<Vec<TableType>> {
        let tables = self.tables.iter().map(|&table| layout.table_type(table));
        let mut tables = tables.collect::<Result<Vec<_>, _>>()?;
        tables[FUNCTIONS as usize].minimum += layout.stubbed().len() as u64;
        tables[FUNCTIONS as usize].maximum = Some(tables[FUNCTIONS as usize].minimum);
        Ok(tables)
    }

    /// A module as far as its list of functions, which are the first `count` in the layout.
    fn begin(
        &self,
        layout: &mut Layout,
        count: usize,
        shared: &[(String, EntityType)],
    ) -> Result<Module> {
        let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
        for signature in &self.types {
            types.ty().func_type(&layout.func_type(signature.clone())?);
        }
        for import in &self.imports {
            imports.import(import.module, import.name, layout.entity_type(import.ty)?);
        }
        imports.import("page", "enter", EntityType::Function(types.len()));
        types.ty().function([ValType::I32], []);
        shared.iter().for_each(|(name, kind)| _ = imports.import("starter", name, *kind));
        let mut functions = FunctionSection::new();
        layout.order[..count]
            .iter()
            .for_each(|&(_, body)| _ = functions.function(self.signatures[body]));
        let mut module = Module::new();
        module.section(&types).section(&imports).section(&functions);
        Ok(module)
    }

    fn starter(&self, layout: &mut Layout, is_traced: bool) -> Result<Vec<u8>> {
        let (mut tables, mut memories) = (TableSection::new(), MemorySection::new());
        let (mut globals, mut exports) = (GlobalSection::new(), ExportSection::new());
        for table in self.tables(layout)? {
            exports.export(&format!("table{}", tables.len()), ExportKind::Table, tables.len());
            tables.table(table);
        }
        for &memory in &self.memories {
            exports.export(
                &format!("memory{}", memories.len()),
                ExportKind::Memory,
                memories.len(),
            );
            memories.memory(layout.memory_type(memory)?);
        }
        for global in &self.globals {
            exports.export(&format!("global{}", globals.len()), ExportKind::Global, globals.len());
            layout.parse_global(&mut globals, global.clone())?;
        }
        let is_alone = globals.len();
        exports.export("isAlone", ExportKind::Global, is_alone);
        let flag = GlobalType { val_type: ValType::I32, mutable: true, shared: false };
        globals.global(flag, &ConstExpr::i32_const(1));
        self.exports.iter().try_for_each(|&export| layout.parse_export(&mut exports, export))?;
        let mut elements = ElementSection::new();
        for element in &self.elements {
            layout.parse_element(&mut elements, element.clone())?;
        }
        self.fill_slots(layout, Home::Starter, &mut elements);

        let mut code = CodeSection::new();
        for place in 0..layout.places(Home::Starter).end {
            let (_, body) = layout.order[place];
            code.function(&self.copy(layout, body, |start| {
                if is_traced {
                    start.i32_const(body as i32).call(self.enter());
                }
            })?);
        }
        for place in layout.places(Home::Whole) {
            code.function(&self.stub(layout, place, |start| {
                start.global_get(is_alone).if_(BlockType::Empty);
                start.i32_const(0).call(self.enter()).end();
            }));
        }
        let mut module = self.begin(layout, code.len() as usize, &[])?;
        module.section(&tables).section(&memories).section(&globals).section(&exports);
        module.section(&elements).section(&code);
        module.section(&RawSection { id: SectionId::Data.into(), data: self.data });
        Ok(module.finish())
    }

    /// Calls the other module's body at `place`, after whatever `prefix` puts at the start.
    fn stub(
        &self,
        layout: &Layout,
        place: usize,
        prefix: impl Fn(&mut InstructionSink),
    ) -> Function {
        let signature = self.signatures[layout.order[place].1];
        let mut stub = Function::new([]);
        let mut code = stub.instructions();
        prefix(&mut code);
        for parameter in 0..self.types[signature as usize].params().len() {
            code.local_get(parameter as u32);
        }
        code.i32_const(self.slot(layout, place)).call_indirect(FUNCTIONS, signature).end();
        stub
    }

    fn whole(&self, layout: &mut Layout) -> Result<Vec<u8>> {
        let mut shared = Vec::new();
        for (number, table) in self.tables(layout)?.into_iter().enumerate() {
            shared.push((format!("table{number}"), table.into()));
        }
        for (number, &memory) in self.memories.iter().enumerate() {
            shared.push((format!("memory{number}"), layout.memory_type(memory)?.into()));
        }
        for (number, global) in self.globals.iter().enumerate() {
            shared.push((format!("global{number}"), layout.global_type(global.ty)?.into()));
        }
        let mut elements = ElementSection::new();
        self.fill_slots(layout, Home::Whole, &mut elements);
        let mut code = CodeSection::new();
        for (place, (home, body)) in layout.order.clone().into_iter().enumerate() {
            code.function(&match home {
                Home::Starter => self.stub(layout, place, |_| {}),
                _ => self.copy(layout, body, |_| {})?,
            });
        }
        let mut module = self.begin(layout, self.bodies.len(), &shared)?;
        module.section(&elements).section(&code);
        Ok(module.finish())
    }

    /// A body with its calls renumbered, after whatever `prefix` puts at its start.
    fn copy(
        &self,
        layout: &mut Layout,
        body: usize,
        prefix: impl Fn(&mut InstructionSink),
    ) -> Result<Function> {
        let body = &self.bodies[body];
        let mut function = layout.new_function_with_parsed_locals(body)?;
        prefix(&mut function.instructions());
        let mut operators = body.get_operators_reader()?;
        while !operators.eof() {
            function.instruction(&layout.parse_instruction(&mut operators)?);
        }
        Ok(function)
    }
}
