//! A reply that arrived whole.

use std::time::Duration;

use reqwest::StatusCode;

pub struct Reply {
    pub status: StatusCode,
    pub body: Vec<u8>,
    pub is_html: bool,
    /// The origin that a redirect points to, if it is not the site's.
    pub elsewhere: Option<String>,
    pub retry_after: Option<Duration>,
}

impl Reply {
    /// How the site turns away someone who is not logged in.
    pub fn is_local_redirect(&self) -> bool {
        self.status.is_redirection() && self.elsewhere.is_none()
    }

    pub fn starts_with(&self, phrase: &str) -> bool {
        self.body.trim_ascii_start().starts_with(phrase.as_bytes())
    }
}
