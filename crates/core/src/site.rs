//! The online judges.

/// An online judge.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize, serde::Serialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Site {
    /// Baekjoon Online Judge.
    Boj,
    /// Programmers.
    Programmers,
}

impl Site {
    /// Its name in JSON, in `catalogue`, and before the colon of `boj:2178`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Boj => "boj",
            Self::Programmers => "programmers",
        }
    }

    /// What stands before a problem's number in its addresses, without scheme or subdomain.
    pub fn pages(self) -> &'static [&'static str] {
        match self {
            Self::Boj => &["acmicpc.net/problem/", "boj.kr/"],
            Self::Programmers => &["programmers.co.kr/learn/courses/30/lessons/"],
        }
    }

    /// The address of a problem's statement.
    pub fn url(self, number: u32) -> String {
        let subdomain = if self == Self::Boj { "www" } else { "school" };
        format!("https://{subdomain}.{}{number}", self.pages()[0])
    }
}
