//! The six rivals. Each has one of the theme's six snakes, so none looks like a person in its party.

use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Character {
    Echo,
    Zip,
    Loopy,
    Duchess,
    OldMoss,
    Rattles,
}

impl Character {
    /// The rival who has this one of the theme's snakes.
    pub(crate) fn of_colour(colour: usize) -> Self {
        Self::VARIANTS[colour % Self::VARIANTS.len()]
    }

    /// Whether its tail ends in something that has a picture.
    pub(crate) fn has_tail(self) -> bool {
        matches!(self, Self::Loopy | Self::Rattles)
    }

    /// The name of its folder of pictures, its call and its messages.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Echo => "echo",
            Self::Zip => "zip",
            Self::Loopy => "loopy",
            Self::Duchess => "duchess",
            Self::OldMoss => "old-moss",
            Self::Rattles => "rattles",
        }
    }
}
