//! Setting up a party: people join by pressing something, and rivals fill the other seats.

use crate::{
    autopilot::Strength,
    bindings::Context,
    controls::{Device, PlayerInput, TakePresses},
    flow::{Match, MatchSeat, Participant, StartRound},
    game::Seat,
    levels::{Level, arenas, built_in_name, campaign},
    settings::PartySetUp,
    ui::{prelude::*, typing::Typing},
};

const MOST_PEOPLE: usize = PartySetUp::MOST_PEOPLE;
const MATCH_LENGTHS: [u8; 5] = [1, 2, 3, 5, 7];
const STRENGTHS: [Strength; 3] = [Strength::Easy, Strength::Normal, Strength::Hard];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lobby>();
    app.add_systems(OnEnter(Page::Party), open);
    app.add_systems(OnExit(Page::Party), |mut commands: Commands| {
        Typing::stop(&mut commands)
    });
    app.add_systems(
        PreUpdate,
        let_people_join
            .in_set(TakePresses)
            .run_if(in_state(Page::Party).and_then(not(resource_exists::<Typing>))),
    );
    add_panel(app, Panel::Page(Page::Party), show);
}

/// Who has joined, and where they could play. What they have chosen is in the [`Settings`].
#[derive(Resource, Default)]
pub(super) struct Lobby {
    people: Vec<PlayerInput>,
    /// Every level with two starts or more.
    arenas: Vec<Arena>,
    /// The person whose name is typed, while one is.
    named: usize,
}

struct Arena {
    /// What the settings remember it by.
    id: String,
    level: Level,
    seats: usize,
}

impl Lobby {
    /// The first, if the one that was chosen has gone.
    fn arena_index(&self, set_up: &PartySetUp) -> usize {
        let is_chosen = |arena: &Arena| arena.id == set_up.arena;
        self.arenas.iter().position(is_chosen).unwrap_or(0)
    }

    /// People come first. There are always two snakes, and never more than the arena seats.
    fn participants(&self, set_up: &PartySetUp) -> Vec<Participant> {
        let rivals = std::iter::repeat(Participant::Computer(set_up.strength));
        let arena = self.arenas.get(self.arena_index(set_up));
        let count = (self.people.len() + set_up.rivals)
            .clamp(2, arena.map_or(Seat::MOST, |arena| arena.seats))
            .max(self.people.len());
        let people = self.people.iter().copied().map(Participant::Person);
        people.chain(rivals).take(count).collect()
    }

    /// Everyone has a snake of their own: the one that they chose, or else the next that is free.
    fn seats(&self, set_up: &PartySetUp, words: &Words) -> Vec<MatchSeat> {
        let mut seats = Vec::<MatchSeat>::new();
        for (index, participant) in self.participants(set_up).into_iter().enumerate() {
            let is_person = index < self.people.len();
            let wanted = if is_person {
                set_up.colours[index]
            } else {
                index
            };
            let mut colours = (wanted..wanted + Seat::MOST).map(|colour| colour % Seat::MOST);
            let colour = colours
                .find(|&colour| seats.iter().all(|it| it.colour != colour))
                .unwrap_or(index);
            let name = match set_up.names.get(index) {
                _ if !is_person => words.get(&format!("rival-{}", colour + 1)),
                Some(name) if !name.is_empty() => name.clone(),
                _ => words.with("seat-person", [("number", (index + 1).into())]),
            };
            seats.push(MatchSeat {
                participant,
                name,
                colour,
                wins: 0,
            });
        }
        seats
    }

    /// The side of the keyboard that is still free, if one is.
    fn free_keys(&self) -> Option<PlayerInput> {
        let is_free =
            |side: &PlayerInput| !self.people.contains(side) && self.people.len() < MOST_PEOPLE;
        [0, 1].map(PlayerInput::Keys).into_iter().find(is_free)
    }

    fn seat(&mut self, input: PlayerInput) {
        self.people.push(input);
        // The first seat starts on the left, where WASD is on the keyboard too.
        let position = |side| {
            self.people
                .iter()
                .position(|&it| it == PlayerInput::Keys(side))
        };
        if let Some((arrows, wasd)) = position(0)
            .zip(position(1))
            .filter(|(arrows, wasd)| arrows < wasd)
        {
            self.people.swap(arrows, wasd);
        }
    }

    /// `None` if the arena has too few starts for everyone.
    pub(super) fn game(&self, set_up: &PartySetUp) -> Option<Game> {
        let arena = self.arenas.get(self.arena_index(set_up))?;
        let mut game = Game::of_level(&arena.level, self.participants(set_up).len())?;
        game.rules.twists.clone_from(&set_up.twists);
        Some(game)
    }
}

fn open(mut lobby: ResMut<Lobby>, device: Res<Device>, folder: Res<DataDir>) {
    if lobby.people.is_empty() {
        lobby.people.push(match *device {
            Device::Keyboard => PlayerInput::Keys(0),
            Device::Gamepad(gamepad) => PlayerInput::Gamepad(gamepad),
        });
    }
    let built_in = arenas()
        .iter()
        .chain(campaign().iter().map(|stage| &stage.level))
        .filter_map(|level| Some((built_in_name(&level.maze)?, level.clone())));
    let own = folder.level_files().into_iter().filter_map(|path| {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        Some((name, Level::load(&path).ok()?))
    });
    let with_seats = |(id, level): (String, Level)| {
        let seats = level.maze.starts().count().min(Seat::MOST);
        (seats >= 2).then_some(Arena { id, level, seats })
    };
    lobby.arenas = built_in.chain(own).filter_map(with_seats).collect();
}

/// A new gamepad's first press only seats it. Keys move through the menu, and seat nobody.
/// Back takes a guest's gamepad out again.
fn let_people_join(
    mut lobby: ResMut<Lobby>,
    mut presses: ResMut<PressQueue>,
    mut sounds: MessageWriter<Sound>,
    settings: Res<Settings>,
    gamepads: Query<&Gamepad>,
) {
    lobby.people.retain(
        |&input| !matches!(input, PlayerInput::Gamepad(gamepad) if !gamepads.contains(gamepad)),
    );
    presses.retain(|press| {
        let Some(input) = press
            .input(&settings)
            .filter(|input| !press.repeat && matches!(input, PlayerInput::Gamepad(_)))
        else {
            return true;
        };
        let is_back = press.action(&settings, Context::Menu) == Some(Action::Back);
        match lobby.people.iter().position(|&seated| seated == input) {
            None if !is_back && lobby.people.len() < MOST_PEOPLE => lobby.seat(input),
            Some(seat) if is_back && seat > 0 => _ = lobby.people.remove(seat),
            _ => return true,
        }
        sounds.write(Sound::MenuChoose);
        false
    });
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut lobby: ResMut<Lobby>,
    mut settings: ResMut<Settings>,
    current: Option<Res<Match>>,
    previewed: Res<Rules>,
    mut typing: Option<ResMut<Typing>>,
    mut presses: ResMut<PressQueue>,
) {
    let mut set_up = settings.party.clone();
    if let Some(typing) = &mut typing
        && typing.edit(
            &mut set_up.names[lobby.named],
            PartySetUp::LONGEST_NAME,
            &mut presses,
            &settings,
        )
    {
        Typing::stop(&mut commands);
    }
    let game = lobby.game(&set_up);
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("party"));
        let participants = lobby.seats(&set_up, words);
        seats(menu, &participants);
        let note = match &game {
            _ if typing.is_some() => "how-to-name",
            Some(_) => "how-to-join",
            None => "too-few-starts",
        };
        menu.note(words.get(note), 40.0);
        menu.row_height = menu.row_height.min(40.0);
        menu.list(menu.height_of(1), |menu| {
            if let Some(current) = current
                .as_ref()
                .filter(|current| current.champion().is_none())
            {
                let wins: Vec<_> = current.seats.iter().map(|it| it.wins.to_string()).collect();
                if menu.button(Button::new(words.get("continue-match")).aside(wins.join(" – "))) {
                    commands.trigger(StartRound);
                }
            }
            let start = Button::new(words.get("start-match"))
                .aside(words.with("first-to", [("wins", set_up.wins.into())]));
            let playable = game.clone().filter(|_| !lobby.people.is_empty());
            if menu.button(start.disabled_if(playable.is_none()))
                && let Some(game) = playable
            {
                commands.insert_resource(Match::new(game, participants.clone(), set_up.wins));
                commands.trigger(StartRound);
            }
            choose_set_up(menu, &lobby, &mut set_up, participants.len());
            let twists = Button::new(words.get("twists")).aside(words.twists(&set_up.twists));
            if menu.button(twists.disabled_if(game.is_none())) {
                commands.trigger(OpenPage(Page::PartyTwists));
            }
            menu.choice(
                words.get("match-length"),
                &mut set_up.wins,
                &MATCH_LENGTHS,
                |wins| wins.to_string(),
            );
            for (index, seat) in participants.iter().enumerate().take(lobby.people.len()) {
                let typed = typing
                    .as_ref()
                    .filter(|_| index == lobby.named)
                    .map(|it| it.show(&set_up.names[index]));
                let name = typed.unwrap_or_else(|| seat.name.clone());
                match menu.icon_buttons(&[
                    ("pencil", name, true),
                    ("palette", words.get("colour"), true),
                    ("door", words.get("leave"), true),
                ]) {
                    Some(0) => {
                        lobby.named = index;
                        Typing::start(&mut commands);
                    }
                    Some(1) => set_up.colours[index] = (seat.colour + 1) % Seat::MOST,
                    Some(_) => _ = lobby.people.remove(index),
                    None => {}
                }
            }
            if let Some(keys) = lobby.free_keys()
                && menu.button(words.get("add-keyboard-player"))
            {
                lobby.seat(keys);
            }
        });
        if menu.back() {
            commands.trigger(GoBack);
        } else if let Some(game) =
            game.filter(|game| game.rules != *previewed && !menu.has_chosen())
        {
            commands.trigger(ShowDemo(game.rules));
        }
    });
    if set_up != settings.party {
        settings.party = set_up;
    }
}

fn choose_set_up(menu: &mut Menu, lobby: &Lobby, set_up: &mut PartySetUp, snakes: usize) {
    let words = menu.brush.words;
    let rivals = snakes - lobby.people.len();
    let nudge = menu.stepper(words.get("rivals"), rivals.to_string());
    if nudge != 0 {
        set_up.rivals = rivals.saturating_add_signed(nudge as isize).min(Seat::MOST);
    }
    menu.variants("strength", &mut set_up.strength, &STRENGTHS);
    let arenas = &lobby.arenas;
    let name =
        |index: usize| words.level(&arenas[index].level.maze, Some(&arenas[index].level.name));
    let mut chosen = lobby.arena_index(set_up);
    let indices: Vec<_> = (0..arenas.len()).collect();
    menu.choice(words.get("arena"), &mut chosen, &indices, name);
    if chosen != lobby.arena_index(set_up) {
        set_up.arena.clone_from(&arenas[chosen].id);
    }
}

/// Two rows of three, with an outline for each seat that is empty.
fn seats(menu: &mut Menu, participants: &[MatchSeat]) {
    let area = menu.strip(2.0 * (48.0 * menu.squeeze).max(32.0));
    let (brush, size) = (&menu.brush, area.size() / vec2(3.0, 2.0));
    for seat in 0..Seat::MOST {
        let card = egui::Rect::from_min_size(
            area.min + size * vec2((seat % 3) as f32, (seat / 3) as f32),
            size,
        )
        .shrink(3.0);
        let Some(own) = participants.get(seat) else {
            brush.outline(card, 1.0, brush.look.button);
            continue;
        };
        brush.plate(card, brush.look.panel);
        let left = brush
            .snake_sample(card.left_center() + vec2(8.0, 0.0), own.colour)
            .right_center()
            + vec2(8.0, 0.0);
        let name = brush.text(brush.participant(own)).size(14.5).bold();
        name.fit(card.right() - left.x - 6.0)
            .at(left, Align2::LEFT_CENTER);
    }
}
