//! The screens of an online party.

mod guest_lobby;
mod host_lobby;
mod hosting;
mod joining;
mod lobby;
mod members;
mod round;
mod wording;

use crate::{
    flow::Online,
    online::Role,
    ui::{notices::Notices, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        hosting::plugin,
        joining::plugin,
        lobby::plugin,
        round::plugin,
    ));
    // Its notices may come before or after another of the same frame.
    app.add_systems(
        Update,
        announce_news
            .in_set(UiSet::Screens)
            .ambiguous_with(UiSet::Screens),
    );
}

/// Gives news of the party as notices. The lobby shows the same itself, and a round shows who is waiting.
fn announce_news(
    mut online: If<ResMut<Online>>,
    mut notices: ResMut<Notices>,
    words: Res<Words>,
    panel: Res<State<Panel>>,
    mut last_said: Local<Option<String>>,
) {
    let mut news = online
        .party
        .local_peer()
        .ending()
        .map(|it| words.reason(it));
    if let Role::Host(host) = &mut online.party.role {
        for (people, reason) in host.dropped.drain(..) {
            let name = words.people(&people);
            let reason = words.reason(&reason);
            notices.say(if people.is_empty() {
                reason
            } else {
                words.with(
                    "dropped",
                    [("name", name.into()), ("reason", reason.into())],
                )
            });
        }
        if news.is_none()
            && *panel != Panel::Hud
            && let Some((_, hello)) = host.newcomers().next()
        {
            news = Some(words.asks_to_join(&hello.people));
        }
    }
    if let Some(text) = &news
        && news != *last_said
        && *panel != Panel::Page(Page::Online)
    {
        notices.say(text.clone());
    }
    *last_said = news;
}
