//! Learn over a real socket.

use nimlab_class::{activities::learn::LearnCommand, *};

use crate::{files::Place, server::*};

#[test]
fn a_tap_is_answered_with_its_own_step_and_every_other_view_is_whole() {
    let place = Place::new();
    let server = Server::start(&place.file);
    let class = server.create("");
    let token = server.join(&class);
    server.send(class.secret, Command::Start(Activity::Learn)).unwrap();
    let steps = |view: View| Vec::from_iter(view.seats[0].parts.learn.learned.clone().into_keys());

    let [mut tab, mut other_tab] = [token; 2].map(|token| server.socket(token));
    let version = [&mut tab, &mut other_tab].map(|tab| tab.read_until(|_| true))[0].view.version;
    for (id, step) in [(1, "one-row"), (2, "why")] {
        let visit =
            LearnCommand::Progress { step: step.into(), news: Default::default(), words: None };
        tab.write(&Order { id, version, command: visit.into() });
        let update = tab.read_until(|update| update.reply == Some(Reply { id, refused: None }));
        assert_eq!(steps(update.view), [step]);
    }
    let elsewhere = other_tab.read_until(|update| update.view.seats[0].parts.learn.at == "why");
    server.send(class.secret, Command::Switch(Switch::Hints, true)).unwrap();
    let unasked = tab.read_until(|update| update.view.is_on(Switch::Hints));
    for view in [elsewhere.view, unasked.view, server.view(token)] {
        assert_eq!(steps(view), ["one-row", "why"]);
    }
}
