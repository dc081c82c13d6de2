//! The whole manual for a browser: an index, search and every page, with the files that they need.

use std::{
    borrow::Cow,
    fs, io,
    path::{Path, PathBuf},
};

use maud::{Markup, html};

use super::{
    html,
    page::{Page, draw_face},
    seeded::{general_note, module_note, page_id},
    svg,
};
use crate::{
    bomb::Role,
    document::{
        drawing::Drawing,
        theme::{self, Typeface},
    },
    module_api::{Appendix, Catalog, ModuleDef},
};

pub struct Asset {
    pub name: &'static str,
    pub content: fn() -> Cow<'static, [u8]>,
}

pub const ASSETS: [Asset; 12] = [
    Asset { name: "look.css", content: || theme::style_sheet().into_bytes().into() },
    Asset { name: "manual.css", content: || include_bytes!("../../assets/web/manual.css").into() },
    Asset { name: "manual.js", content: || include_bytes!("../../assets/web/manual.js").into() },
    Asset { name: "icon.svg", content: || include_bytes!("../../assets/icon.svg").into() },
    Asset { name: "sans.ttf", content: || Typeface::Sans.bytes().into() },
    Asset { name: "bold.ttf", content: || Typeface::Bold.bytes().into() },
    Asset { name: "title.ttf", content: || Typeface::Title.bytes().into() },
    Asset { name: "dots.ttf", content: || Typeface::Dots.bytes().into() },
    Asset { name: "pieces.ttf", content: || Typeface::Pieces.bytes().into() },
    Asset { name: "signs.ttf", content: || Typeface::Signs.bytes().into() },
    Asset { name: "LICENSE-DejaVu.txt", content: || include_bytes!("../../assets/fonts/LICENSE-DejaVu.txt").into() },
    Asset { name: "LICENSE-fonts.txt", content: || theme::font_licences().into_bytes().into() },
];

struct Entry {
    /// The name of the page in its address.
    id: String,
    page: Page,
    face: Option<Drawing>,
    seed_note: Option<String>,
}

/// The manual, as a list of titled sections.
pub struct Book(Vec<(&'static str, Vec<Entry>)>);

impl Book {
    pub fn new(catalog: &Catalog) -> Self {
        let modules = |is_needy: bool| {
            let mut defs: Vec<_> = catalog.defs().filter(|def| (def.info.role == Role::Needy) == is_needy).collect();
            defs.sort_by_key(|def| (def.info.role != Role::Boss, def.info.name.to_lowercase()));
            let entries = defs.into_iter().map(|def| Entry {
                id: page_id(def),
                page: Page::without_seed_note(def),
                seed_note: module_note(def),
                face: Some(draw_face(def)),
            });
            entries.collect()
        };
        let appendices = (catalog.defs().filter_map(ModuleDef::appendix))
            .map(|Appendix { id, title, blocks }| (id, Page { title: title.to_owned(), blocks }));
        let reference = [("bomb", Page::of_bomb()), ("edgework", Page::of_edgework())].into_iter().chain(appendices);
        let reference = reference.map(|(id, page)| Entry {
            id: format!("page-{id}"),
            page,
            face: None,
            seed_note: general_note(catalog),
        });
        Self(vec![("Modules", modules(false)), ("Needy modules", modules(true)), ("Reference", reference.collect())])
    }

    pub fn markup(&self) -> Markup {
        html! {
            div #manual {
                div.bar {
                    input #search type="search" placeholder="Search the manual" aria-label="Search the manual"
                        autocapitalize="off" autocorrect="off" spellcheck="false";
                    nav #open-pages aria-label="Open pages" {}
                }
                section #results hidden {}
                nav #index.page aria-label="Index" {
                    h1 { "Zeitnot" small { "The defusal manual" } }
                    @for (title, entries) in &self.0 {
                        h3 { (title) }
                        div.cards {
                            @for Entry { id, page, face, .. } in entries {
                                a href={ "#" (id) } { @if let Some(face) = face { (svg::drawing(face)) } span { (page.title) } }
                            }
                        }
                    }
                    p.note { "Zeitnot is not affiliated with the makers of Keep Talking and Nobody Explodes." }
                }
                @for Entry { id, page, face, seed_note } in self.0.iter().flat_map(|(_, entries)| entries) {
                    article.page.module[face.is_some()] id=(id) {
                        h2 { (page.title) }
                        p.seed-note { (seed_note.as_deref().unwrap_or_default()) }
                        (html::blocks(&page.blocks))
                    }
                }
            }
        }
    }

    /// Writes the manual and returns the file to open. Other files in `folder` are left alone.
    pub fn write(&self, folder: &Path) -> io::Result<PathBuf> {
        fs::create_dir_all(folder)?;
        ASSETS.iter().try_for_each(|asset| fs::write(folder.join(asset.name), (asset.content)()))?;
        let index = folder.join("index.html");
        fs::write(&index, html::document("Zeitnot manual", html! {}, html! { main.alone { (self.markup()) } }))?;
        Ok(index)
    }
}
