//! Prints the shell completions, the man page and the licences.

use std::io::Write;

use clap_mangen::Man;

use super::CliError;

pub fn completions(
    shell: clap_complete::Shell,
    mut command: clap::Command,
    out: &mut impl Write,
) -> Result<(), CliError> {
    // The generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "zeitnot", &mut script);
    Ok(out.write_all(&script)?)
}

/// Writes the man page, which has a section for each command.
pub fn man(mut command: clap::Command, out: &mut impl Write) -> Result<(), CliError> {
    command.build();
    let whole = Man::new(command.clone());
    whole.render_title(out)?;
    whole.render_name_section(out)?;
    whole.render_synopsis_section(out)?;
    whole.render_options_section(out)?;
    for subcommand in
        command.get_subcommands().filter(|subcommand| subcommand.get_name() != "help" && !subcommand.is_hide_set())
    {
        let mut options = Vec::new();
        Man::new(subcommand.clone()).render_options_section(&mut options)?;
        let title =
            format!(".SH \"zeitnot {}\"\n{}.", subcommand.get_name(), subcommand.get_about().unwrap_or_default());
        out.write_all(String::from_utf8_lossy(&options).replace(".SH OPTIONS", &title).as_bytes())?;
    }
    Ok(())
}

pub fn licences(out: &mut impl Write) -> Result<(), CliError> {
    let texts = [
        ("Zeitnot, under MIT or Apache-2.0 as you choose", include_str!("../../LICENSE-MIT")),
        ("Fonts", &crate::document::theme::font_licences()),
        ("Libraries", include_str!("../../THIRD-PARTY-NOTICES.txt")),
    ];
    Ok(texts.into_iter().try_for_each(|(title, text)| writeln!(out, "{title}\n\n{text}"))?)
}
