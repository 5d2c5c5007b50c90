//! The hours that each way takes to maintain. They cannot be measured here, so the user gives them.

#[derive(Clone, Copy, Debug)]
pub struct MaintenanceHours {
    /// A month, to operate one shared server.
    pub server: Option<f64>,
    /// A month, for one team to maintain an in-process copy.
    pub copy: Option<f64>,
    pub teams: Option<u32>,
}

impl MaintenanceHours {
    /// From how many teams on a shared server takes fewer hours.
    pub(super) fn break_even_teams(self) -> Option<f64> {
        Some((self.server? / self.copy? + 1e-9).floor() + 1.0)
    }

    /// What every team's copy takes together.
    pub(super) fn all_copies(self) -> Option<f64> {
        Some(f64::from(self.teams?) * self.copy?)
    }
}
