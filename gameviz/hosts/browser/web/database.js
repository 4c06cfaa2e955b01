// The browser's files, in IndexedDB. Each has the serial number of its last change, and a deleted
// one stays as a record without data, so a tab can ask for all that is new to it.

class Database {
  // Sites under different paths of one host keep their work apart.
  constructor(name) {
    this.name = name;
    this.seen = 0;
  }

  open() {
    this.opened ??= new Promise((resolve, reject) => {
      const request = indexedDB.open(this.name, 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("files", { keyPath: "name" }).createIndex("serial", "serial");
      };
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const connection = request.result;
        connection.onclose = connection.onversionchange = () => {
          connection.close();
          [this.opened, this.seen] = [null, 0];
        };
        resolve(connection);
      };
    });
    return this.opened;
  }

  // Calls `act` exactly once, with the files that others have changed, and writes the files that
  // it returns. It is all one transaction, so no other tab gets in between.
  // Resolves to nothing, or to the trouble: "full" or "refused".
  async exchange(act) {
    let acted = false;
    try {
      const transaction = (await this.open()).transaction("files", "readwrite");
      const files = transaction.objectStore("files");
      const news = files.index("serial").getAll(IDBKeyRange.lowerBound(this.seen, true));
      await new Promise((resolve, reject) => {
        let serial;
        news.onsuccess = () => {
          acted = true;
          serial = this.seen = news.result.at(-1)?.serial ?? this.seen;
          const changes = act(news.result);
          try {
            for (const file of changes) files.put({ ...file, serial: ++serial });
          } catch (error) {
            reject(error);
            transaction.abort();
          }
        };
        transaction.oncomplete = () => resolve((this.seen = serial));
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      if (!acted) {
        this.opened = null;
        act([]);
      }
      return error?.name === "QuotaExceededError" ? "full" : "refused";
    }
  }
}
