//! An enum with one named-field row for each of its choices.

macro_rules! table {
    ($(#[$doc:meta])* $name:ident: $row:ident { $($choice:ident { $($fields:tt)* })* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($choice),*
        }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$choice),*];

            pub fn def(self) -> &'static $row {
                const ROWS: &[$row] = &[$($row { $($fields)* }),*];
                &ROWS[self as usize]
            }
        }
    };
}

pub(crate) use table;
