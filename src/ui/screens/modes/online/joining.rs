//! Finding a party: in the list of those on the same network, or by an invitation.

use bevy::winit::EventLoopProxyWrapper;

use crate::{
    flow::{JoinOnline, Launch, NetworkOverride, Online, waker},
    online::{Browser, Invitation},
    ui::{
        notices::Notices,
        pasting::{InvitationPasted, PasteCode},
        prelude::*,
        screens::{modes::lobby::Lobby, name_field::NameField},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Joining>()
        .add_observer(open)
        .add_observer(follow_pasted_invitation);
    app.add_systems(PostStartup, open_at_launch);
    app.add_systems(OnExit(Page::Join), |mut joining: ResMut<Joining>| {
        *joining = default()
    });
    add_panel(app, Panel::Page(Page::Join), show);
}

/// Opens this page, from wherever on the title the player is.
#[derive(Event)]
struct OpenJoining(Option<Invitation>);

#[derive(Resource, Default)]
struct Joining {
    /// An invitation is followed at once, unless the player must first agree to its relay.
    invitation: Option<Invitation>,
    is_watching: bool,
    browser: Option<Browser>,
}

fn open_at_launch(
    mut commands: Commands,
    mut joining: ResMut<Joining>,
    mut notices: ResMut<Notices>,
    launch: Res<Launch>,
    words: Res<Words>,
) {
    if let Launch::Join { invitation, watch } = &*launch {
        let invitation = invitation.as_deref().map(str::parse::<Invitation>);
        if let Some(Err(error)) = &invitation {
            notices.say(error.notice().shown(&words));
        }
        joining.is_watching = *watch;
        commands.trigger(OpenJoining(invitation.and_then(Result::ok)));
    }
}

fn follow_pasted_invitation(pasted: On<InvitationPasted>, mut commands: Commands) {
    commands.trigger(OpenJoining(Some(pasted.0.clone())));
}

fn open(
    order: On<OpenJoining>,
    mut commands: Commands,
    mut joining: ResMut<Joining>,
    mut notices: ResMut<Notices>,
    page: Option<Res<State<Page>>>,
    online: Option<Res<Online>>,
    words: Res<Words>,
) {
    if online.is_some() {
        return notices.say(words.get("already-in-party"));
    }
    joining.invitation.clone_from(&order.0);
    let way: &[Page] = match page.map(|page| *page.get()) {
        Some(Page::Join) => &[],
        Some(Page::Party) => &[Page::Join],
        _ => &[Page::Party, Page::Join],
    };
    for &page in way {
        commands.trigger(OpenPage(page));
    }
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut joining: ResMut<Joining>,
    lobby: Res<Lobby>,
    progress: Res<Progress>,
    mut settings: ResMut<Settings>,
    mut name: NameField,
    overridden: Res<NetworkOverride>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) {
    let options = overridden.over(&settings);
    let joining = &mut *joining;
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("join-heading"));
        let chosen = match joining.invitation.clone() {
            Some(invitation) => match invitation.relay() {
                Some(relay) if options.uses_relay() => {
                    agrees_to_relay(menu, relay).then_some(invitation)
                }
                _ => Some(invitation),
            },
            None => {
                let height = menu.gold_height();
                if menu.gold_button(
                    menu.label("paste", "paste-invitation"),
                    String::new(),
                    height,
                ) {
                    commands.trigger(PasteCode);
                }
                menu.switch(menu.label("eye", "only-watch"), &mut joining.is_watching);
                name.show(menu, &mut settings);
                let start = || Browser::start(&options, waker(event_loop));
                choose_game(menu, joining.browser.get_or_insert_with(start))
            }
        };
        if let Some(invitation) = chosen {
            commands.trigger(JoinOnline {
                people: lobby.dressed_people(&settings, &progress),
                is_watching: joining.is_watching,
                invitation,
                options: options.clone(),
            });
        } else if menu.back() {
            commands.trigger(GoBack);
        }
    });
}

fn agrees_to_relay(menu: &mut Menu, relay: &str) -> bool {
    let relay: String = relay.chars().take(80).collect();
    let about = menu
        .brush
        .words
        .with("about-joining-relay", [("relay", relay.into())]);
    let height = menu.gold_height();
    menu.tip(about, menu.room() - menu.height_of(1) - height - 10.0);
    let label = menu.label("globe", "join-through-relay");
    menu.gold_button(label, String::new(), height)
}

fn choose_game(menu: &mut Menu, browser: &Browser) -> Option<Invitation> {
    let words = menu.brush.words;
    let mut chosen = None;
    menu.space(6.0);
    menu.subheading(words.get("games-nearby"));
    menu.list(menu.height_of(1), |menu| match browser.games() {
        Err(reason) => menu.note(words.reason(&reason), 70.0),
        Ok(games) if games.is_empty() => {
            menu.empty_list("tiles/party", words.get("no-games-nearby"))
        }
        Ok(games) => {
            for game in games {
                let name = words.name_or_none(&game.name);
                let label = words.named("game-of-host", name);
                if menu.button(Label::new("play", label)) {
                    chosen = Some(game.invitation);
                }
            }
        }
    });
    chosen
}
