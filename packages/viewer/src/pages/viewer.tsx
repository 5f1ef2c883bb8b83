document.body.append(document.getElementById("arena-data")?.textContent ?? "");
