//! Talks to a bot over HTTP. A bot is a stranger: it gets a time limit, and its replies a size limit.

use std::{fmt, str::FromStr, sync::Arc, time::Duration};

use ureq::{
    Agent,
    http::{StatusCode, Uri},
    tls::TlsConfig,
};

use super::protocol::{Customizations, Reply, Request};

const LARGEST_REPLY_BYTES: u64 = 64 * 1024;
/// A bot may still be waking up when it is first called.
const GREETING_TIMEOUT: Duration = Duration::from_secs(5);

/// Where a bot listens.
#[derive(Clone, Debug)]
pub(crate) struct BotUrl(Uri);

impl FromStr for BotUrl {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let uri: Uri = text.parse().map_err(drop)?;
        let is_web = matches!(uri.scheme_str(), Some("http" | "https"));
        let has_host = uri.host().is_some_and(|host| !host.is_empty());
        if is_web && has_host {
            Ok(Self(uri))
        } else {
            Err(())
        }
    }
}

impl fmt::Display for BotUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl BotUrl {
    /// Adds `endpoint` to the path, and keeps any query.
    fn join(&self, endpoint: &str) -> String {
        let url = self.to_string();
        let (base, query) = url.split_at(url.find('?').unwrap_or(url.len()));
        format!("{}/{endpoint}{query}", base.trim_end_matches('/'))
    }
}

/// Why a bot got the default move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Fault {
    Late,
    Down,
    /// The status was not 200. A redirect is such a fault, and is not followed.
    BadStatus,
    TooLarge,
    /// The reply was not JSON with a known move.
    BadReply,
}

impl From<ureq::Error> for Fault {
    fn from(error: ureq::Error) -> Self {
        match error {
            ureq::Error::Timeout(_) => Self::Late,
            ureq::Error::StatusCode(_) => Self::BadStatus,
            ureq::Error::BodyExceedsLimit(_) | ureq::Error::LargeResponseHeader(..) => {
                Self::TooLarge
            }
            ureq::Error::Protocol(_) => Self::BadReply,
            _ => Self::Down,
        }
    }
}

pub(crate) struct Bot {
    url: BotUrl,
    agent: Agent,
    pub(super) looks: Customizations,
}

impl Bot {
    /// Asks for `GET /`, and returns the status of the answer. It fails only if no answer comes.
    pub(crate) fn greet(url: BotUrl, timeout: Duration) -> Result<(Self, StatusCode), ureq::Error> {
        let agent = new_agent(timeout);
        let patience = Some(timeout.max(GREETING_TIMEOUT));
        let greeting = agent.get(url.to_string()).config().timeout_global(patience);
        let mut response = greeting.build().call()?;
        let body = response.body_mut().with_config().limit(LARGEST_REPLY_BYTES);
        let json = body.read_to_vec().unwrap_or_default();
        // A bot that tells nothing of its looks can still play.
        let looks = serde_json::from_slice(&json).unwrap_or_default();
        Ok((Self { url, agent, looks }, response.status()))
    }

    pub(super) fn post(&self, endpoint: &str, request: &Request) -> Result<Vec<u8>, Fault> {
        let json = serde_json::to_vec(request).expect("a request is plain data");
        let call = self.agent.post(self.url.join(endpoint));
        let mut response = call.content_type("application/json").send(json)?;
        if response.status() != StatusCode::OK {
            return Err(Fault::BadStatus);
        }
        let body = response.body_mut().with_config().limit(LARGEST_REPLY_BYTES);
        Ok(body.read_to_vec()?)
    }

    pub(super) fn next_move(&self, request: &Request) -> Result<Reply, Fault> {
        serde_json::from_slice(&self.post("move", request)?).map_err(|_| Fault::BadReply)
    }
}

/// An HTTP client that talks only to the address it is given, with no proxy and no redirects.
fn new_agent(timeout: Duration) -> Agent {
    #[allow(
        deprecated,
        reason = "it lacks only post-quantum ciphers, and a game has no secrets to keep"
    )]
    let cryptography = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(cryptography);
    Agent::config_builder()
        .timeout_global(Some(timeout))
        .http_status_as_error(false)
        .max_redirects(0)
        .proxy(None)
        .tls_config(tls.build())
        .build()
        .new_agent()
}
