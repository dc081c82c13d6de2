//! Opens and saves files through the system's dialogs, and opens addresses in its browser.

use std::path::PathBuf;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use crate::{
    app::state::{KeepRedrawing, Notice, OpenAddress, OpenFile, PickFile, SaveFile},
    import,
};

pub fn plugin(app: &mut App) {
    app.add_observer(pick_file).add_observer(save_file).add_observer(open_address);
    app.add_systems(Update, (open_dropped_files, poll_dialog.run_if(resource_exists::<FileDialog>)));
}

#[derive(Resource)]
struct FileDialog {
    task: Task<Option<rfd::FileHandle>>,
    /// The text to write to the chosen file. Without one, the file is opened.
    text_to_save: Option<String>,
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(OpenFile::at(path_buf));
        }
    }
}

/// macOS opens dialogs only from the main thread.
fn pick_file(_: On<PickFile>, _: NonSendMarker, mut commands: Commands) {
    let dialog = rfd::AsyncFileDialog::new().set_title("Open a log, a mission, a profile or a backup");
    let dialog = import::game_folders().into_iter().take(1).fold(dialog, rfd::AsyncFileDialog::set_directory);
    commands.insert_resource(FileDialog { task: IoTaskPool::get().spawn(dialog.pick_file()), text_to_save: None });
}

fn save_file(file: On<SaveFile>, _: NonSendMarker, mut commands: Commands) {
    let task = IoTaskPool::get().spawn(rfd::AsyncFileDialog::new().set_file_name(&file.name).save_file());
    commands.insert_resource(FileDialog { task, text_to_save: Some(file.text.clone()) });
}

fn poll_dialog(mut dialog: ResMut<FileDialog>, mut commands: Commands) {
    commands.write_message(KeepRedrawing);
    let Some(choice) = check_ready(&mut dialog.task) else { return };
    commands.remove_resource::<FileDialog>();
    match (choice.map(PathBuf::from), &dialog.text_to_save) {
        (Some(path), Some(text)) if let Err(error) = std::fs::write(&path, text) => {
            commands.write_message(Notice::new(format!("{} was not saved: {error}", path.display())));
        }
        (Some(path), None) => commands.trigger(OpenFile::at(path)),
        _ => {}
    }
}

fn open_address(address: On<OpenAddress>, mut notices: MessageWriter<Notice>) {
    if open::that_detached(&address.0).is_err() {
        notices.write(Notice::new("No browser could be opened. Copy the address into one."));
    }
}
