mod defuser;
mod expert;
mod random_wordings;
mod wordings;

use super::{Expert, ExpertReply};
use crate::module_api::Catalog;

/// Says the lines of `conversation`, which are parted by ` ; `, and returns each reply.
fn replies(conversation: &str) -> Vec<ExpertReply> {
    thread_local!(static CATALOG: Catalog = Catalog::built_in());
    let mut expert = CATALOG.with(Expert::new);
    conversation.split(" ; ").map(|line| expert.hear(line)).collect()
}
