pub fn run(_: &xshell::Shell, _: &mut super::Report) -> anyhow::Result<()> {
    Ok(())
}
