//! `zeitnot new-module`.

use std::io::Write;

use super::failure::CliError;
use crate::{module_api::Catalog, modules::custom::write_template, store::Store, text::printable};

#[derive(clap::Args)]
pub struct Args {
    /// The name of its folder: lowercase letters, digits and dashes, as in fuse-box
    id: String,
}

pub fn run(Args { id }: Args, catalog: &Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let modules = Store::of_user().folder("modules");
    let modules = modules.ok_or_else(|| CliError::because("there is no folder for your files; set ZEITNOT_HOME"))?;
    let folder = write_template(&modules, &id, catalog).map_err(CliError::because)?;
    let path = printable(&folder.display().to_string());
    let argument = if path.contains(' ') { format!("\"{path}\"") } else { path.clone() };
    writeln!(out, "Wrote a working module to {path}")?;
    writeln!(out, "Edit its module.yaml and manual.md, and then:")?;
    writeln!(out, "  zeitnot check {argument}")?;
    Ok(writeln!(out, "  zeitnot play --modules {id}")?)
}
