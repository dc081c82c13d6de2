//! Talking aloud in the window, with a voice that has no sound.

use crate::{
    app::{
        round::{LiveVoice, OpenVoice},
        state::Settings,
        testing::TestWindow,
    },
    voice::{TalkKey, VoiceEvent, VoiceFault, testing::FakeVoice},
};

#[test]
fn the_bot_defuser_hears_the_player_and_the_talk_key_works_while_typing() {
    let (mut window, voice) = (TestWindow::new(), FakeVoice::default());
    let opened = voice.clone();
    window.app.insert_resource(OpenVoice(Box::new(move |_| Box::new(opened.clone()))));
    window.app.world_mut().resource_mut::<Settings>().voice.enabled = true;
    ["With a bot", "I am the expert", "Start"].into_iter().for_each(|label| window.choose(label));
    window.wait_for_clock();
    assert!(voice.take_said().contains("module 1, "));

    window.set_talk_key(true);
    assert_eq!(voice.state().key, Some(TalkKey::Held));
    window.set_talk_key(false);
    assert_eq!(voice.state().key, Some(TalkKey::Released));
    voice.hear("How many batteries?");
    window.wait_for("You: How many batteries?");
    assert!(voice.take_said().starts_with("heard how many batteries? batteries "));

    voice.state().events.push_back(VoiceEvent::Fault(VoiceFault::new("the microphone has stopped")));
    window.wait_for("The microphone has stopped.");
    window.choose("Close");
    ["Pause", "Save and go to the menu"].into_iter().for_each(|label| window.choose(label));
    assert!(!window.app.world().contains_resource::<LiveVoice>());
}
