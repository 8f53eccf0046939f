//! Sends `snake host` and `snake join` to the window, or runs them without one.

use bevy::prelude::{PreStartup, ResMut};

use super::{
    headless,
    options::{HostOptions, JoinOptions},
};
use crate::{
    cli::{failure::Failure, window::run_window},
    flow::{Launch, NetworkOverride},
    online::{Invitation, NetworkOptions},
    player::settings::Settings,
    plugin::SnakePlugin,
    storage::DataDir,
};

pub(in crate::cli) fn host(options: &HostOptions, mut game: SnakePlugin) -> Result<(), Failure> {
    if options.headless.headless {
        return headless::host(options, network_options(&game)?);
    }
    game.launch = Launch::Host;
    let mut app = game.into_app();
    if let Some(rule) = options.rule {
        app.add_systems(PreStartup, move |mut settings: ResMut<Settings>| {
            settings.party.rule = rule;
        });
    }
    run_window(app)
}

pub(in crate::cli) fn join(options: &JoinOptions, mut game: SnakePlugin) -> Result<(), Failure> {
    // A wrong invitation is refused here, before any window opens.
    let invitation = match &options.invitation {
        Some(text) => Some(read_invitation(text)?),
        None => None,
    };
    if !options.headless.headless {
        game.launch = Launch::Join {
            invitation: options.invitation.clone(),
            watch: options.watch,
        };
        return run_window(game.into_app());
    }
    let network = network_options(&game)?;
    match invitation {
        Some(invitation) => headless::join(options, invitation, network, &DataDir(game.data_dir)),
        None => headless::list_games(&network),
    }
}

fn read_invitation(text: &str) -> Result<Invitation, Failure> {
    text.parse::<Invitation>()
        .map_err(|error| Failure::Usage(error.to_string()))
}

fn network_options(game: &SnakePlugin) -> Result<NetworkOptions, Failure> {
    let mut problems = Vec::new();
    let settings = DataDir(game.data_dir.clone()).load_settings(&mut problems);
    // A mistyped `none` must not turn into the public relay.
    if game.relay.is_none()
        && let Some(problem) = problems.first()
    {
        return Err(Failure::Other(format!(
            "{problem}; mend that, or give --relay"
        )));
    }
    let given = NetworkOverride {
        relay: game.relay.clone(),
        bind: game.bind,
    };
    Ok(given.over(&settings))
}
