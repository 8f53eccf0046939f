//! An invitation is read from whatever a chat has made of it.

use crate::online::{Invitation, InvitationError};

#[test]
fn an_invitation_survives_a_chat_and_says_what_is_wrong_with_it() {
    let key = iroh::SecretKey::from_bytes(&[7; 32]).public();
    let address = iroh::EndpointAddr::new(key).with_ip_addr(([127, 0, 0, 1], 9).into());
    let secret = Some(5);
    let invitation = Invitation { address, secret };
    let text = invitation.to_string();
    let (start, end) = text.split_at(30);
    let in_chat = format!("Join me: `{start}\r\n> {}` see you.", end.to_lowercase());
    for text in [
        in_chat,
        format!("{start}\n{text}"),
        format!("{start}AAAAAAAA{end} Sorry: {text} {start}"),
        format!("Snake join 1: now. SNAKEJOIN2:A. SNAKE1:A. SNAKEJOIN1:{text}"),
        text.repeat(200),
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&invitation));
    }
    for (text, error) in [
        ("hello".to_owned(), InvitationError::Missing),
        (start.to_owned(), InvitationError::CutShort),
        (format!("{start}AAAAAAAA{end}"), InvitationError::Damaged),
        (
            format!("{start}{}.", "A".repeat(10_000)),
            InvitationError::TooLong,
        ),
    ] {
        assert_eq!(text.parse::<Invitation>(), Err(error));
    }
}
