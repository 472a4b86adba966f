#[derive(Clone, clap::ValueEnum)]
pub enum Part {
    A,
}
pub fn run(_: &xshell::Shell, _: &[Part]) -> anyhow::Result<()> {
    Ok(())
}
