//! After a game: how it ended, what went wrong, and Shoddy Chess stage by stage.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{
    UiSystems,
    board::{BoardView, LAST_MOVE},
    clipboard,
    drills::Practise,
    page,
    queues::QueueView,
    theme,
};
use crate::{
    app::{
        Screen,
        company::Company,
        round::{ChosenBombs, Deal, DealNext, LastGame},
    },
    chess::{Color, Square},
    dice::Seed,
    mission::community::dmg,
    modules::shoddy_chess::Story,
    page::Block,
    practice::{Debrief, Kind, Request, Review, Setup},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Place>().add_systems(OnEnter(Screen::Debrief), turn_to_first_mistake);
    app.add_systems(EguiPrimaryContextPass, draw_debrief.run_if(in_state(Screen::Debrief)).in_set(UiSystems::Panels));
}

#[derive(Clone, Copy, PartialEq, Default)]
enum Tab {
    #[default]
    Stages,
    Boards,
    Team,
}

/// What the player is looking at.
#[derive(Resource, Default)]
struct Place {
    module: usize,
    stage: usize,
    tab: Tab,
    /// The timeline, after what the experts wrote down.
    team: Vec<Block>,
    /// The stage that the list was last scrolled to.
    listed: Option<usize>,
}

fn turn_to_first_mistake(review: Res<LastGame>, company: Res<Company>, mut place: ResMut<Place>) {
    let debrief = review.debriefs.first();
    let stage = debrief.and_then(|debrief| {
        debrief.findings.iter().find_map(|finding| finding.stage).or(Some(debrief.story.stages.len()))
    });
    let shows_boards =
        debrief.and_then(|debrief| debrief.boards.as_ref()).is_some_and(|[truth, _]| !truth.marked.is_empty());
    let sheets = review.setup.plan().map(|_| company.sheets()).unwrap_or_default();
    let tab = match debrief {
        Some(_) if sheets.iter().all(|sheet| sheet.number.is_none()) => {
            if shows_boards {
                Tab::Boards
            } else {
                Tab::Stages
            }
        }
        _ => Tab::Team,
    };
    *place = Place { stage: stage.unwrap_or(0), tab, team: review.for_team(&sheets), ..default() };
}

fn draw_debrief(
    mut contexts: EguiContexts,
    review: Res<LastGame>,
    last: Option<Res<ChosenBombs>>,
    mut place: ResMut<Place>,
    mut commands: Commands,
) -> Result {
    const HEIGHT: f32 = 600.0;
    let context = contexts.ctx_mut()?;
    let debrief = review.debriefs.get(place.module);
    if debrief.is_none() && place.team.is_empty() {
        theme::dialog(context, "result", 120, |ui| {
            ui.set_width(680.0);
            account(ui, &review, None, &mut place, &mut commands);
            ui.add_space(8.0);
            ways_on(ui, &review, last.as_deref(), &mut commands);
        });
        return Ok(());
    }
    theme::sheet(context, "debrief", |ui| {
        ui.horizontal_top(|ui| {
            theme::column(ui, egui::vec2(440.0, HEIGHT), |ui| account(ui, &review, debrief, &mut place, &mut commands));
            ui.add_space(16.0);
            theme::column(ui, egui::vec2(ui.available_width(), HEIGHT), |ui| {
                debrief.into_iter().for_each(|debrief| _ = ui.horizontal(|ui| tabs(ui, &review, debrief, &mut place)));
                match (debrief.filter(|_| place.tab != Tab::Team), debrief.and_then(|debrief| debrief.boards.as_ref()))
                {
                    (None, _) => theme::scroll(ui, "team", |ui| page::blocks(ui, &place.team)),
                    (_, Some(boards)) if place.tab == Tab::Boards => {
                        page::blocks(ui, &[Block::Boards(boards.to_vec())])
                    }
                    (Some(debrief), _) if stepper(ui, &debrief.story, &mut place) => {
                        drill_again(&review, debrief, place.stage, &mut commands)
                    }
                    _ => {}
                }
            });
        });
        ui.add_space(8.0);
        ways_on(ui, &review, last.as_deref(), &mut commands);
    });
    Ok(())
}

fn drill_again(review: &Review, debrief: &Debrief, stage: usize, commands: &mut Commands) {
    review.again_from(debrief, stage).into_iter().for_each(|drill| commands.trigger(Deal(Setup::Drill(drill))));
}

/// While no button has the focus.
fn is_pressed(ui: &egui::Ui, key: egui::Key) -> bool {
    ui.memory(egui::Memory::focused).is_none() && ui.input(|input| input.key_pressed(key))
}

fn account(ui: &mut egui::Ui, review: &Review, debrief: Option<&Debrief>, place: &mut Place, commands: &mut Commands) {
    let color = review.won.map_or(theme::MUTED, |won| if won { theme::GOOD } else { theme::BAD });
    ui.label(theme::bold(&review.page.title, theme::TITLE).color(color));
    egui::ScrollArea::vertical().id_salt("account").max_height(550.0).show(ui, |ui| {
        let (summary, rest) = review
            .page
            .blocks
            .split_at(review.page.blocks.iter().take_while(|block| matches!(block, Block::Paragraph(_))).count());
        page::blocks(ui, summary);
        if let Some(debrief) = debrief.filter(|debrief| !debrief.findings.is_empty()) {
            page::heading(ui, "What went wrong");
            for finding in &debrief.findings {
                page::blocks(ui, &[Block::text(&finding.text)]);
                let Some(stage) = finding.stage else { continue };
                ui.horizontal(|ui| {
                    ui.spacing_mut().button_padding.y = 3.0;
                    if ui.button(theme::note("Show").color(theme::TEXT)).clicked() {
                        (place.stage, place.tab) = (stage, Tab::Stages);
                    }
                    if !debrief.story.is_foreign
                        && ui
                            .button(theme::note(format!("Again from stage {}", stage.max(1))).color(theme::TEXT))
                            .clicked()
                    {
                        drill_again(review, debrief, stage, commands);
                    }
                });
            }
        }
        page::blocks(ui, rest);
    });
}

fn tabs(ui: &mut egui::Ui, review: &Review, debrief: &Debrief, place: &mut Place) {
    let boards = debrief.boards.is_some().then_some((Tab::Boards, "Final boards"));
    let team = (!place.team.is_empty()).then_some((Tab::Team, "The round"));
    theme::choice(ui, &mut place.tab, [(Tab::Stages, "Stage by stage")].into_iter().chain(boards).chain(team));
    if review.debriefs.len() > 1 {
        ui.label("Number");
        let numbers = review.debriefs.iter().map(|debrief| debrief.story.seen.number.to_string());
        theme::choice(ui, &mut place.module, numbers.enumerate());
    }
}

/// Whether the player wants to go again from the stage in view.
fn stepper(ui: &mut egui::Ui, story: &Story, place: &mut Place) -> bool {
    const BOARD: f32 = 385.0;
    let [back, on] = [egui::Key::ArrowLeft, egui::Key::ArrowRight].map(|key| usize::from(is_pressed(ui, key)));
    place.stage = (place.stage + on).saturating_sub(back).min(story.stages.len());
    let number = place.stage;
    let stage = number.checked_sub(1).map(|index| &story.stages[index]);

    let mut again = false;
    ui.horizontal_top(|ui| {
        let (view, _) = BoardView::new(ui, BOARD, egui::Sense::hover());
        stage
            .iter()
            .for_each(|stage| [stage.why.from, stage.to].into_iter().for_each(|square| view.fill(square, LAST_MOVE)));
        story.after(number).board().pieces().for_each(|(square, piece)| view.token(square, piece.token()));
        Square::ALL
            .into_iter()
            .filter(|&square| story.after(number).holds_promoted_pawn(square))
            .for_each(|square| view.crown(square));
        stage.iter().for_each(|stage| view.arrow(stage.why.from, stage.to, egui::Color32::from_rgb(0xf0, 0x7d, 0x10)));
        ui.add_space(8.0);
        theme::column(ui, egui::vec2(ui.available_width(), BOARD - 17.0), |ui| {
            ui.horizontal(|ui| {
                place.stage = place.stage.saturating_sub(ui.button("◀").clicked().into());
                place.stage = (place.stage + usize::from(ui.button("▶").clicked())).min(story.stages.len());
                again = !story.is_foreign && ui.button("Again from here").clicked();
            });
            theme::scroll(ui, "stages", |ui| stage_list(ui, story, place));
        });
    });
    for color in Color::ALL.into_iter().filter(|_| !story.is_foreign) {
        let reading = stage.map(|stage| &stage.why).filter(|why| why.piece.color == color);
        let game = story.after(number.saturating_sub(1));
        let view = QueueView {
            queues: game.queues(),
            color,
            cursor: game.cursors()[color as usize],
            is_to_move: reading.is_some(),
            reading,
        };
        view.show(ui, egui::Sense::hover());
    }
    page::blocks(ui, &[Block::text(story.sentence(number))]);
    again
}

fn stage_list(ui: &mut egui::Ui, story: &Story, place: &mut Place) {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding.y = 3.0;
    let stages = story.numbered().map(|(number, stage)| {
        let capture = stage.captured.map_or(String::new(), |piece| format!(", takes {piece}"));
        format!("{number}.  {} to {}{capture}", stage.why.piece, stage.to)
    });
    ui.with_layout(egui::Layout::top_down_justified(egui::Align::Min), |ui| {
        for (number, title) in [format!("Number {}", story.seen.number)].into_iter().chain(stages).enumerate() {
            let response = ui.selectable_value(&mut place.stage, number, title);
            if number == place.stage && place.listed.replace(number) != Some(number) {
                response.scroll_to_me(None);
            }
        }
    });
}

fn ways_on(ui: &mut egui::Ui, review: &Review, last: Option<&ChosenBombs>, commands: &mut Commands) {
    ui.horizontal(|ui| {
        let (next, same) = match &review.setup {
            Setup::Bomb(plan) => (ChosenBombs::around(last, plan).next_in_words(), "Same bomb again"),
            Setup::Drill(drill) if drill.request.kind == Kind::FirstGame => {
                ("Go on to “Who moves?”".to_owned(), "Same game again")
            }
            Setup::Drill(_) => ("Another drill".to_owned(), "Same game again"),
        };
        if theme::primary(ui, &next).clicked() || is_pressed(ui, egui::Key::Enter) {
            match &review.setup {
                Setup::Bomb(plan) => commands.trigger(DealNext(plan.clone())),
                Setup::Drill(drill) if drill.request.kind == Kind::FirstGame => {
                    commands.trigger(Practise(Request::new(Kind::WhoMoves), Seed::fresh()))
                }
                Setup::Drill(drill) => commands.trigger(Practise(drill.request, Seed::fresh())),
            }
        }
        if ui.button(same).clicked() {
            commands.trigger(Deal(review.setup.clone()));
        }
        let screens = [("Drills", Screen::Drills), ("Progress", Screen::Progress), ("Menu", Screen::Menu)];
        for (title, screen) in screens.into_iter().skip(2 * usize::from(review.debriefs.is_empty())) {
            if ui.button(title).clicked() || (screen == Screen::Menu && is_pressed(ui, egui::Key::Escape)) {
                commands.set_state(screen);
            }
        }
        if let Setup::Bomb(plan) = &review.setup {
            let mut text = Vec::new();
            dmg::write([plan.clone()].into_iter(), &mut text).expect("a Vec takes any bytes");
            clipboard::copy_button(ui, "Copy as DMG", &String::from_utf8_lossy(&text));
            clipboard::copy_button(ui, &plan.code(), &plan.code());
        }
    });
}
