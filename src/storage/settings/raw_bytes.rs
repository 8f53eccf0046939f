//! Carries bytes that are not UTF-8 through a string, so that they are written back as they came.

/// Byte N is carried as character `FIRST + N`. Unicode keeps these for private use.
const FIRST: u32 = 0x10_fe00;

pub(super) fn to_text(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        let stand_in = |&byte: &u8| char::from_u32(FIRST + u32::from(byte));
        text.extend(chunk.invalid().iter().filter_map(stand_in));
    }
    text
}

pub(super) fn from_text(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for character in text.chars() {
        match byte_of(character) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend(character.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    bytes
}

/// Whether `text` carries any such bytes.
pub(super) fn are_in(text: &str) -> bool {
    text.chars().any(|character| byte_of(character).is_some())
}

fn byte_of(character: char) -> Option<u8> {
    u32::from(character).checked_sub(FIRST)?.try_into().ok()
}
