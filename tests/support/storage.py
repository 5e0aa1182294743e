"""All that a site has in a browser's storage, as data that can be put back."""

_SETTLED = """
  const settled = (asked) => new Promise((go, fail) => {
    [asked.onsuccess, asked.onerror] = [() => go(asked.result), () => fail(asked.error)];
  });
"""
_DUMP = """
  const databases = {};
  for (const { name } of await indexedDB.databases()) {
    const database = await settled(indexedDB.open(name));
    const stores = {};
    for (const storeName of database.objectStoreNames) {
      const store = database.transaction(storeName).objectStore(storeName);
      const indexes = [...store.indexNames].map((it) => [it, store.index(it).keyPath]);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
      stores[storeName] = { keyPath: store.keyPath, indexes, keys, values };
    }
    databases[name] = { version: database.version, stores };
    database.close();
  }
  return JSON.stringify({ localStorage: { ...localStorage }, databases }, null, 1);
"""
_PUT_BACK = """
  const stored = JSON.parse(args[0]);
  Object.assign(localStorage, stored.localStorage);
  for (const [name, { version, stores }] of Object.entries(stored.databases)) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [storeName, { keyPath, indexes, keys, values }] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(storeName, { keyPath });
        for (const index of indexes) store.createIndex(...index);
        values.forEach((value, at) => store.put(value, keyPath ? undefined : keys[at]));
      }
    };
    (await settled(opening)).close();
  }
"""


def dump(player):
    return player.run(_SETTLED + _DUMP)


def put_back(player, dumped):
    player.run(_SETTLED + _PUT_BACK, dumped)
