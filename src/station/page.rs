//! The station's one page. It is the same for every bomb.

use maud::{Markup, html};

use crate::{
    bomb::{IndicatorLabel, Port},
    bots::Expert,
    language::MAX_LINE_CHARS,
    manual::{Asset, Book, html::document},
    module_api::Catalog,
    text::Named,
};

macro_rules! web_files {
    ($($name:literal),+) => {
        [$(Asset { name: $name, content: || include_bytes!(concat!("../../assets/web/", $name)).into() }),+]
    };
}

pub const ASSETS: [Asset; 8] = web_files![
    "station.css",
    "station.js",
    "work.js",
    "server.js",
    "trackers.js",
    "edgework.js",
    "expert.js",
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

pub fn page(catalog: &Catalog) -> String {
    let head = html! { link rel="stylesheet" href="station.css"; script type="module" src="station.js" {} };
    let body = html! {
        header {
            b { "ZEITNOT" }
            span #status role="status" {}
            span #clock {}
        }
        p #trouble role="alert" hidden {}
        main.station {
            section #panel-manual { (Book::new(catalog).markup()) }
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
                    input name="text" placeholder="What do you see?" aria-label="Say to the defuser"
                        autocomplete="off" autocapitalize="off" maxlength=(MAX_LINE_CHARS);
                    button.primary { "Say" }
                }
            }
            section #panel-expert.side.chat { (expert_panel()) }
            section #panel-tracker.side {
                div.row { div #trackers.row {} button #add-tracker { "+ Another" } button #remove-tracker { "Remove" } }
                div #tracker {}
            }
            section #panel-notes.side {
                (edgework_form())
                h3 { "Notes" }
                textarea #notes rows="7" aria-label="Notes" {}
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
                        input name="text" placeholder="Z1-…" aria-label="Bomb code" autocomplete="off"
                            autocapitalize="characters";
                        button.primary { "Unlock" }
                    }
                }
                p #no-debrief.note { "The debrief appears here when the round ends." }
                div #debrief {}
            }
        }
    };
    document("Zeitnot station", head, body)
}

fn expert_panel() -> Markup {
    html! {
        div #expert-intro {
            p { "Playing the real game alone? A bot reads the manual for you." }
            p.note { (Expert::GREETING) }
        }
        div #expert-log.messages role="log" {}
        div.row.remarks {
            @for (title, line) in [("Undo", "undo"), ("Repeat", "repeat"), ("Why?", "why?"), ("Strike", "strike")] {
                button data-say=(line) { (title) }
            }
            button #forget { "New bomb" }
        }
        form #tell.row {
            input name="text" placeholder="wires red blue blue" aria-label="Say to the bot expert" autocomplete="off"
                autocapitalize="off" maxlength=(MAX_LINE_CHARS);
            button.primary { "Tell" }
        }
    }
}

fn edgework_form() -> Markup {
    html! {
        h3 { "Edgework" }
        div.fields {
            label { "Serial number" input #serial maxlength="6" autocomplete="off" autocapitalize="characters"; }
            label { "Batteries" input #batteries type="number" min="0" max="38"; }
            label { "Holders" input #holders type="number" min="0" max="19"; }
        }
        p.note { "Indicators: one tap for lit, two for dark" }
        div.row { @for label in IndicatorLabel::ALL { button data-indicator=(label) { (label) } } }
        p.note { "Ports" }
        div.row { @for port in Port::ALL { button data-port=(port.short_name()) { (port.short_name()) } } }
    }
}
