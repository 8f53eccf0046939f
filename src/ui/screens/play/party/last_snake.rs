//! Last snake in the HUD: the teams, the beetles, and the card that says what someone who is out can do.

use bevy_egui::egui::Rect;

use crate::{
    flow::{Hud, Match, Participant, Phase, PlaybackRate, Session, if_party_hud},
    game::{Crash, Run, Seat, Steered, UnconfirmedCrash, party::Rider},
    standings::MatchSeat,
    theme::art,
    ui::{
        prelude::*,
        screen_reader::add_line,
        screens::{ConnectionPrompt, PanelPart, add_prompt},
        spots::{self, Spots},
        widgets::{Brush, Placing, Prompt},
    },
};

const BEETLE: &str = "creatures/beetle/down-1";
const BEETLE_ICON: f32 = 26.0;
const TEAM_BADGE: f32 = 24.0;
/// A player who is out has the card for this many steps, which is long enough to read it.
const STEPS_OF_ADVICE: u64 = 50;

pub(super) fn plugin(app: &mut App) {
    let is_last_snake = |rules: Res<Rules>| rules.fallen_snakes_stay_out();
    let advice = advise
        .run_if(if_party_hud.and_then(is_last_snake))
        .run_if(not(gives_way))
        .after(PanelPart::Connection);
    add_prompt(app, advice);
}

fn gives_way(session: Option<Res<Session>>, connection: Res<ConnectionPrompt>) -> bool {
    connection.is_shown && session.is_some_and(|it| it.policy().hud == Hud::Online)
}

/// Pins the badge of a seat's team to the corner of its `plate`.
pub(in crate::ui::screens::play) fn show_team(
    brush: &Brush,
    plate: Rect,
    seat: &MatchSeat<Participant>,
) {
    // On a narrow plate the name begins in the upper corner.
    let corner = plate.left_bottom() + vec2(TEAM_BADGE, -TEAM_BADGE) * 0.3;
    let badge = Rect::from_center_size(corner, vec2(TEAM_BADGE, TEAM_BADGE));
    brush.picture(badge, art::team_badge(seat.side.0), 0.0);
    let id = if seat.side.0 == 0 {
        "plays-for-sun"
    } else {
        "plays-for-moon"
    };
    add_line(brush.painter.ctx(), brush.words.named(id, &seat.name));
}

/// A seat's beetle, and the fruit that it has pinched, at the right of `line`. Returns the room that it took.
pub(in crate::ui::screens::play) fn show_beetle(
    brush: &Brush,
    line: Rect,
    seat: &MatchSeat<Participant>,
    rider: &Rider,
) -> Rect {
    let count = brush.silent();
    let count = count.text(rider.pinched.to_string()).size(15.0).bold();
    let taken = count.at(line.right_center(), Align2::RIGHT_CENTER);
    let size = vec2(BEETLE_ICON, BEETLE_ICON);
    let icon = Align2::RIGHT_CENTER.anchor_size(taken.left_center(), size);
    brush.picture(icon, BEETLE, 0.0);
    brush.picture_in_colour(icon, "party/beetle-rider", seat.colour);
    add_line(
        brush.painter.ctx(),
        brush.words.named("is-a-beetle", &seat.name),
    );
    icon
}

fn advise(
    mut overlay: Overlay,
    mut presses: ResMut<PressQueue>,
    mut spots: Spots,
    riders: Query<(&Seat, &Rider), Without<UnconfirmedCrash>>,
    beetles: Query<&Steered>,
    living: Query<&Seat, Without<Crash>>,
    current: Res<Match>,
    session: Res<Session>,
    phase: Res<State<Phase>>,
    rate: Res<PlaybackRate>,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    let is_person = |seat: &Seat| {
        current
            .seats
            .get(seat.0)
            .is_some_and(|it| it.participant.is_person())
    };
    let can_skip = session.policy().hud == Hud::Party && !living.iter().any(is_person);
    let is_starting = *phase == Phase::Countdown && run.steps == 0;
    // Over the board, a card would hide the very snakes that the players are looking for.
    let has_room_beside = spots.scenery(spots::Side::Left).is_some();
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let mut prompt = Prompt::default();
        if *rate == PlaybackRate::SKIPPING {
            prompt.headline = words.get("skipping-round");
        } else if is_starting && rules.has_teams() && has_room_beside {
            prompt.picture = Some("icons/teams".into());
            prompt.headline = words.get("teams-two");
            prompt.note = words.get("team-mates-are-safe");
        } else {
            let news = riders.iter().filter_map(|(&seat, rider)| {
                let has_beetle = beetles.iter().any(|it| it.seat == seat);
                let own = current
                    .seats
                    .get(seat.0)
                    .filter(|it| it.participant.is_here())?;
                Some((RiderNews::of(rider, has_beetle, &run)?, seat, own))
            });
            if let Some((news, _, seat)) = news.max_by_key(|&(news, seat, _)| (news, seat)) {
                prompt = news.prompt(&seat.name, words);
            }
            if can_skip {
                prompt.keys.push(("skip-round", &[Action::Confirm]));
            }
        }
        presses.extend(menu.prompt(prompt, &mut spots, Placing::Aside));
    });
}

/// What a player who is out should be told. The greatest is the most pressing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum RiderNews {
    LostBeetle,
    /// Their snake crashed in this step.
    Fell(u64),
}

impl RiderNews {
    fn of(rider: &Rider, has_beetle: bool, run: &Run) -> Option<Self> {
        if rider.landed_in.is_some() && !has_beetle {
            Some(Self::LostBeetle)
        } else {
            (run.steps < rider.fell_in + STEPS_OF_ADVICE).then_some(Self::Fell(rider.fell_in))
        }
    }

    fn prompt(self, name: &str, words: &Words) -> Prompt<'static> {
        let (picture, headline, note) = match self {
            Self::Fell(_) => (BEETLE, "out-but-a-beetle", "how-to-be-a-beetle"),
            Self::LostBeetle => (
                "creatures/beetle/dazed",
                "beetle-caught",
                "beetle-comes-back",
            ),
        };
        Prompt {
            picture: Some(picture.into()),
            headline: words.named(headline, name),
            note: words.get(note),
            ..default()
        }
    }
}
