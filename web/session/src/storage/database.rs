//! IndexedDB, with a connection that is opened again whenever it has failed.

use std::cell::RefCell;

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbTransaction, IdbTransactionMode};

use crate::browser::window;

const NAME: &str = "little-isles";
const VERSION: u32 = 1;
pub(super) const CARDS: &str = "cards";
pub(super) const FILES: &str = "files";
pub(super) const SETTINGS: &str = "settings";
const STORES: [&str; 3] = [CARDS, FILES, SETTINGS];
/// Safari sometimes never answers.
const ANSWER_WAIT_MS: i32 = 15_000;

/// The browser's storage is full, forbidden or broken. A write that ends so has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageFailed;

impl From<JsValue> for StorageFailed {
    fn from(_: JsValue) -> StorageFailed {
        StorageFailed
    }
}

#[derive(Clone, Copy)]
pub(super) enum Access {
    Read,
    Write,
    /// A write whose requests are all made at once, so that it can be committed without the page running again.
    WriteAndCommit,
}

#[derive(Default)]
pub(super) struct Database {
    connection: RefCell<Option<IdbDatabase>>,
}

impl Database {
    /// Runs `work` in one transaction: before returning, if the connection is open. The future waits for its end.
    pub fn transact<T: 'static>(
        &'static self,
        access: Access,
        work: impl Fn(&IdbTransaction) -> Result<T, JsValue> + 'static,
    ) -> impl Future<Output = Result<T, StorageFailed>> + 'static {
        let begun = self.connection.borrow().as_ref().and_then(|open| begin(open, access, &work).ok());
        async move {
            let (made, ended) = match begun {
                Some(begun) => begun,
                None => begin(&self.reconnect().await?, access, &work)?,
            };
            ended.await.inspect_err(|_| self.disconnect())?;
            Ok(made)
        }
    }

    async fn reconnect(&self) -> Result<IdbDatabase, JsValue> {
        self.disconnect();
        let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, VERSION)?;
        let upgrading = request.clone();
        let make_stores = Closure::once_into_js(move || {
            let database: IdbDatabase = upgrading.result()?.unchecked_into();
            STORES.iter().try_for_each(|store| database.create_object_store(store).map(drop))
        });
        request.set_onupgradeneeded(Some(make_stores.unchecked_ref()));
        answer(|done, failed| {
            request.set_onsuccess(Some(done));
            request.set_onerror(Some(failed));
        })
        .await?;
        let database: IdbDatabase = request.result()?.unchecked_into();
        // A newer build in another tab cannot upgrade the database while this one holds it.
        let close: Function = Reflect::get(&database, &"close".into())?.unchecked_into();
        database.set_onversionchange(Some(&close));
        self.connection.replace(Some(database.clone()));
        Ok(database)
    }

    fn disconnect(&self) {
        if let Some(database) = self.connection.take() {
            database.close();
        }
    }
}

fn begin<T>(
    database: &IdbDatabase,
    access: Access,
    work: &impl Fn(&IdbTransaction) -> Result<T, JsValue>,
) -> Result<(T, JsFuture), JsValue> {
    let mode =
        if matches!(access, Access::Read) { IdbTransactionMode::Readonly } else { IdbTransactionMode::Readwrite };
    let stores: Array = STORES.into_iter().map(JsValue::from).collect();
    let transaction = database.transaction_with_str_sequence_and_mode(&stores, mode)?;
    // Left alone, the requests made before the one that failed would be committed.
    let made = work(&transaction).inspect_err(|_| _ = transaction.abort())?;
    if matches!(access, Access::WriteAndCommit)
        && let Ok(commit) = Reflect::get(&transaction, &"commit".into())?.dyn_into::<Function>()
    {
        commit.call0(&transaction)?;
    }
    let ended = answer(|done, failed| {
        transaction.set_oncomplete(Some(done));
        transaction.set_onabort(Some(failed));
    });
    Ok((made, ended))
}

fn answer(listen: impl Fn(&Function, &Function)) -> JsFuture {
    JsFuture::from(Promise::new(&mut |done, failed| {
        listen(&done, &failed);
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&failed, ANSWER_WAIT_MS);
    }))
}
