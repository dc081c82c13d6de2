//! What a session does with typed commands.

use super::{Event, Reply, Session};
use crate::{
    bomb::CommandError,
    commands::{self, Command, ModuleRequest, QueueCommand},
    text::printable,
};

impl Session {
    /// Carries out the commands in `text` one after another, until the game is over.
    pub(super) fn run_lines(&mut self, text: &str) {
        for line in commands::split(text) {
            if !self.tell_defuser(line) {
                self.run_line(line);
            }
        }
    }

    pub(super) fn run_line(&mut self, line: &str) {
        if !self.is_over()
            && let Some(reply) = self.run_command(line).transpose()
        {
            self.emit(Event::Reply(reply));
        }
    }

    /// Returns `None` for a command whose reply comes when it has run.
    fn run_command(&mut self, line: &str) -> Result<Option<Reply>, CommandError> {
        Ok(Some(match commands::parse(line, self.bomb())? {
            Command::Module { .. }
            | Command::Look(_)
            | Command::Tilt { .. }
            | Command::Queue(QueueCommand::Call(_))
                if self.is_paused =>
            {
                return Err(CommandError::refused(line, "must wait: the game is paused until you type resume"));
            }
            Command::Module { slot, line } => {
                self.request(slot, ModuleRequest::Line(line));
                return Ok(None);
            }
            Command::Queue(command) => return self.run_queue_command(command),
            Command::Cancel => stop_reply(self.pending.cancel()),
            Command::Stop => stop_reply(self.pending.stop()),
            Command::Look(slot) => Reply::Look(slot),
            Command::Tilt { slot, degrees } => Reply::Tilt { slot, degrees },
            Command::Manual(page) => Reply::Manual(page),
            Command::Ask(question) => Reply::Answer(question.answer(self.bomb(), &self.game.catalog)),
            Command::Notes(edit) => Reply::Answer(self.notes.edit(edit)?),
            Command::Flip => Reply::Flip,
            Command::Help => Reply::Help,
            Command::SetPaused(is_paused) => {
                self.is_paused = is_paused;
                Reply::Paused(is_paused)
            }
            Command::Quit => {
                self.has_given_up = true;
                Reply::GaveUp
            }
        }))
    }

    fn run_queue_command(&mut self, command: QueueCommand) -> Result<Option<Reply>, CommandError> {
        match command {
            QueueCommand::List => {}
            QueueCommand::Add(command) => self.held.add(command)?,
            QueueCommand::Remove(selection) => drop(self.held.take(&selection)?),
            QueueCommand::Call(selection) => {
                for command in self.held.take(&selection)? {
                    if !self.is_over() {
                        self.emit(Event::Reply(Ok(Reply::Answer(format!("Calling {}", printable(&command.line))))));
                        self.run_line(&command.line);
                    }
                }
                return Ok(None);
            }
        }
        Ok(Some(Reply::Answer(self.held.describe())))
    }
}

fn stop_reply(was_running: bool) -> Reply {
    Reply::Answer(if was_running { "Stopped." } else { "No command is running." }.to_owned())
}
