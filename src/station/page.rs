//! The station's one page. It is the same for every bomb.

use std::{fs, io, path::Path};

use maud::{Markup, html};

use crate::{
    bomb::{IndicatorLabel, Port},
    bots::Expert,
    document::theme,
    manual::{self, Asset, Book, html::document},
    module_api::Catalog,
    text::Named,
};

macro_rules! web_files {
    ($($name:literal),+) => {
        [$(Asset { name: $name, content: || include_bytes!(concat!("../../assets/web/", $name)).into() }),+]
    };
}

pub const ASSETS: [Asset; 13] = web_files![
    "station.css",
    "station.js",
    "work.js",
    "server.js",
    "trackers.js",
    "digits.js",
    "rule-seed.js",
    "edgework.js",
    "expert.js",
    "voice.js",
    "debrief.js",
    "banner.js",
    "dom.js"
];

const PANELS: [(&str, &str); 6] = [
    ("manual", "Manual"),
    ("talk", "Talk"),
    ("expert", "Expert"),
    ("tracker", "Tracker"),
    ("notes", "Notes"),
    ("debrief", "Debrief"),
];

/// Returns the page that the game serves.
pub fn page(catalog: &Catalog) -> String {
    let head = html! { link rel="stylesheet" href="station.css"; script type="module" src="station.js" {} };
    document("Zeitnot station", head, body(catalog, html! { "ZEITNOT" }))
}

/// Writes the page for the static site. `scripts/web` adds the files of `site/expert` that it names.
pub fn write_for_site(catalog: &Catalog, folder: &Path) -> io::Result<()> {
    let head = html! {
        meta http-equiv="Content-Security-Policy" content="default-src 'self'; base-uri 'none'; form-action 'none'";
        meta name="theme-color" content=(theme::hex(theme::PANEL));
        link rel="manifest" href="manifest.webmanifest";
        link rel="apple-touch-icon" href="icon-192.png";
        link rel="stylesheet" href="station.css";
        script type="module" src="main.js" {}
    };
    fs::create_dir_all(folder)?;
    manual::ASSETS.iter().chain(&ASSETS).try_for_each(|asset| fs::write(folder.join(asset.name), (asset.content)()))?;
    let page = document("Zeitnot expert", head, body(catalog, html! { a href=".." { "ZEITNOT" } }));
    fs::write(folder.join("index.html"), page)
}

fn body(catalog: &Catalog, name: Markup) -> Markup {
    html! {
        header {
            b { (name) }
            span #status role="status" {}
            span #rules-shown {}
            span #clock {}
        }
        div #trouble role="alert" hidden { span #trouble-text {} button #dismiss aria-label="Dismiss" { "×" } }
        main.station {
            section #panel-manual data-rule-seed=(catalog.rule_seed()) {
                (Book::new(catalog).markup())
                form #rule-seed.row hidden {
                    (text_field("Rule seed", "Rule seed, if the bomb has one", "off"))
                    button { "Use" }
                }
            }
            nav #tabs {
                @for (panel, title) in PANELS {
                    button id={ "tab-" (panel) } data-panel=(panel) hidden[panel == "talk"] { (title) }
                }
            }
            section #panel-talk.side.chat {
                div #talk.messages role="log" {}
                div #start hidden {
                    p { "A bot has the bomb, and you have the manual. It tells you what it sees, and does exactly what you say." }
                    button.primary data-ask="next" { "Start the clock" }
                }
                form #say.row {
                    (text_field("Say to the defuser", "What do you see?", "off"))
                    button.primary { "Say" }
                }
            }
            section #panel-expert.side.chat { (expert_panel()) }
            section #panel-tracker.side {
                div #digit-sheet hidden {
                    div.row { h3 { "Forget Me Not" } button data-boss="chess" { "Shoddy Chess" } }
                    label.note {
                        "The digits that it showed, in order"
                        textarea #digits rows="2" inputmode="numeric" maxlength="1500" autocomplete="off" spellcheck="false" {}
                    }
                    div #digit-answers {}
                }
                div #sheet {
                    div #tracker {}
                    form #entry {
                        (text_field("Squares heard", "e4, e2e4 or 43", "off"))
                        button { "Note" }
                    }
                    p #pending role="status" hidden {}
                    div #games.row {
                        div #trackers.row {}
                        button #add-tracker { "+ Another" }
                        button data-boss="digits" { "Forget Me Not" }
                        button #remove-tracker { "Remove" }
                        button #bring-back hidden { "Bring back" }
                    }
                }
            }
            section #panel-notes.side {
                (edgework_form())
                h3 { "Notes" }
                textarea #notes rows="7" aria-label="Notes" autocorrect="off" spellcheck="false" {}
                div.row {
                    button #clear { "Clear for a new bomb" }
                    button #restore hidden { "Swap with the last bomb's" }
                }
            }
            section #panel-debrief.side {
                div #ways-on.row hidden {
                    button.primary data-ask="next" { "New bomb" }
                    button data-ask="again" { "Same bomb again" }
                }
                form #unlock {
                    p { "After the bomb, ask the defuser for its code. You will see what it held, beside what you wrote down." }
                    div.row {
                        (text_field("Bomb code", "Z1-…", "characters"))
                        button.primary { "Unlock" }
                    }
                }
                p #no-debrief.note { "The debrief appears here when the round ends." }
                p #you hidden {}
                div #debrief {}
            }
        }
    }
}

/// Makes a field in which a phone changes nothing that is typed. `capitals` is the value of `autocapitalize`.
fn text_field(label: &str, placeholder: &str, capitals: &str) -> Markup {
    html! {
        input name="text" placeholder=(placeholder) aria-label=(label) autocomplete="off" autocapitalize=(capitals)
            autocorrect="off" spellcheck="false";
    }
}

fn expert_panel() -> Markup {
    html! {
        div #expert-intro {
            p { "Playing the real game alone? A bot reads the manual for you." }
            p.note { (Expert::GREETING) }
        }
        div #expert-log.messages role="log" {}
        div.row {
            select #speech-rate aria-label="The bot's voice" {
                @for (rate, title) in [("0", "Voice off"), ("0.8", "Slow voice"), ("1", "Voice on"), ("1.3", "Fast voice")] {
                    option value=(rate) { (title) }
                }
            }
            button #next-group.primary hidden { "Say the next ones" }
        }
        div.row.remarks {
            @for (title, line) in [("Undo", "undo"), ("Repeat", "repeat"), ("Why?", "why?"), ("Strike", "strike")] {
                button data-say=(line) { (title) }
            }
            button #forget { "New bomb" }
        }
        form #tell.row {
            (text_field("Say to the bot expert", "wires red blue blue", "off"))
            button.primary { "Tell" }
        }
    }
}

fn edgework_form() -> Markup {
    html! {
        h3 { "Edgework" }
        div.fields {
            label { "Serial number" input #serial maxlength="6" autocomplete="off" autocapitalize="characters"
                autocorrect="off" spellcheck="false"; }
            label { "Batteries" input #batteries type="number" min="0" max="38"; }
            label { "Holders" input #holders type="number" min="0" max="19"; }
        }
        p.note { "Indicators: one tap for lit, two for dark" }
        div.row { @for label in IndicatorLabel::ALL { button data-indicator=(label) { (label) } } }
        p.note { "Ports" }
        div.row { @for port in Port::ALL { button data-port=(port.short_name()) { (port.short_name()) } } }
    }
}
