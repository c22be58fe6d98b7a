import {
  InputError
} from "./chunk-I7TIJFRU.js";
import {
  __commonJS,
  __toESM
} from "./chunk-SEWDMQ6Q.js";

// node_modules/protocols/lib/index.js
var require_lib = __commonJS({
  "node_modules/protocols/lib/index.js"(exports, module) {
    module.exports = function protocols(input, first) {
      if (first === true) {
        first = 0;
      }
      let prots = "";
      if (typeof input === "string") {
        try {
          prots = new URL(input).protocol;
        } catch (e) {
        }
      } else if (input && input.constructor === URL) {
        prots = input.protocol;
      }
      const splits = prots.split(/\:|\+/).filter(Boolean);
      if (typeof first === "number") {
        return splits[first];
      }
      return splits;
    };
  }
});

// node_modules/parse-path/lib/index.js
var require_lib2 = __commonJS({
  "node_modules/parse-path/lib/index.js"(exports, module) {
    var protocols = require_lib();
    function parsePath(url) {
      const output = {
        protocols: [],
        protocol: null,
        port: null,
        resource: "",
        host: "",
        user: "",
        password: "",
        pathname: "",
        hash: "",
        search: "",
        href: url,
        query: {},
        parse_failed: false
      };
      try {
        const parsed = new URL(url);
        output.protocols = protocols(parsed);
        output.protocol = output.protocols[0];
        output.port = parsed.port;
        output.resource = parsed.hostname;
        output.host = parsed.host;
        output.user = parsed.username || "";
        output.password = parsed.password || "";
        output.pathname = parsed.pathname;
        output.hash = parsed.hash.slice(1);
        output.search = parsed.search.slice(1);
        output.href = parsed.href;
        output.query = Object.fromEntries(parsed.searchParams);
      } catch (e) {
        output.protocols = ["file"];
        output.protocol = output.protocols[0];
        output.port = "";
        output.resource = "";
        output.user = "";
        output.pathname = "";
        output.hash = "";
        output.search = "";
        output.href = url;
        output.query = {};
        output.parse_failed = true;
      }
      return output;
    }
    module.exports = parsePath;
  }
});

// node_modules/parse-url/dist/index.js
var require_dist = __commonJS({
  "node_modules/parse-url/dist/index.js"(exports, module) {
    "use strict";
    var parsePath = require_lib2();
    var DATA_URL_DEFAULT_MIME_TYPE = "text/plain";
    var DATA_URL_DEFAULT_CHARSET = "us-ascii";
    var encodedReservedCharactersPattern = "%(?:3A|2F|3F|23|5B|5D|40|21|24|26|27|28|29|2A|2B|2C|3B|3D)";
    var temporaryEncodedReservedTokenBase = "__normalize_url_encoded_reserved__";
    var temporaryEncodedReservedTokenPattern = /__normalize_url_encoded_reserved__(\d+)__/g;
    var hasEncodedReservedCharactersRegex = new RegExp(encodedReservedCharactersPattern, "i");
    var encodedReservedCharactersRegex = new RegExp(encodedReservedCharactersPattern, "gi");
    var testParameter = (name, filters) => Array.isArray(filters) && filters.some((filter) => {
      if (filter instanceof RegExp) {
        if (filter.flags.includes("g") || filter.flags.includes("y")) {
          return new RegExp(filter.source, filter.flags.replaceAll(/[gy]/g, "")).test(name);
        }
        return filter.test(name);
      }
      return filter === name;
    });
    var supportedProtocols = /* @__PURE__ */ new Set([
      "https:",
      "http:",
      "file:"
    ]);
    var normalizeCustomProtocolOption = (protocol) => {
      if (typeof protocol !== "string") {
        return void 0;
      }
      const normalizedProtocol = protocol.trim().toLowerCase().replace(/:$/, "");
      return normalizedProtocol === "" ? void 0 : `${normalizedProtocol}:`;
    };
    var getCustomProtocol = (urlString) => {
      try {
        const { protocol } = new URL(urlString);
        const hasAuthority = urlString.slice(0, protocol.length + 2).toLowerCase() === `${protocol}//`;
        if (protocol === "localhost:" && !hasAuthority && /^\d{1,5}([/?#]|$)/.test(urlString.slice(protocol.length))) {
          return void 0;
        }
        if (protocol.endsWith(":") && (!protocol.includes(".") || hasAuthority) && !supportedProtocols.has(protocol)) {
          return protocol;
        }
      } catch {
      }
      return void 0;
    };
    var decodeQueryKey = (value) => {
      try {
        return decodeURIComponent(value.replaceAll("+", "%20"));
      } catch {
        return new URLSearchParams(`${value}=`).keys().next().value;
      }
    };
    var getKeysWithoutEquals = (search) => {
      const keys = /* @__PURE__ */ new Set();
      if (!search) {
        return keys;
      }
      for (const part of search.slice(1).split("&")) {
        if (part && !part.includes("=")) {
          keys.add(decodeQueryKey(part));
        }
      }
      return keys;
    };
    var getTemporaryEncodedReservedTokenPrefix = (search) => {
      let decodedSearch = search;
      try {
        decodedSearch = decodeURIComponent(search);
      } catch {
        decodedSearch = new URLSearchParams(search).toString();
      }
      const getUsedTokenIndexes = (value) => {
        const indexes = /* @__PURE__ */ new Set();
        for (const match of value.matchAll(temporaryEncodedReservedTokenPattern)) {
          indexes.add(Number.parseInt(match[1], 10));
        }
        return indexes;
      };
      const usedTokenIndexes = getUsedTokenIndexes(search);
      for (const tokenIndex2 of getUsedTokenIndexes(decodedSearch)) {
        usedTokenIndexes.add(tokenIndex2);
      }
      let tokenIndex = 0;
      while (usedTokenIndexes.has(tokenIndex)) {
        tokenIndex++;
      }
      return `${temporaryEncodedReservedTokenBase}${tokenIndex}__`;
    };
    var sortSearchParameters = (searchParameters, encodedReservedTokenRegex) => {
      if (!encodedReservedTokenRegex) {
        searchParameters.sort();
        return searchParameters.toString();
      }
      const getSortableKey = (key) => key.replace(encodedReservedTokenRegex, (_, hexCode) => String.fromCodePoint(Number.parseInt(hexCode, 16)));
      const entries = [...searchParameters.entries()];
      entries.sort(([leftKey], [rightKey]) => {
        const left = getSortableKey(leftKey);
        const right = getSortableKey(rightKey);
        return left < right ? -1 : left > right ? 1 : 0;
      });
      return new URLSearchParams(entries).toString();
    };
    var decodeReservedTokens = (value, encodedReservedTokenRegex) => {
      if (!encodedReservedTokenRegex) {
        return value;
      }
      return value.replace(encodedReservedTokenRegex, (_, hexCode) => String.fromCodePoint(Number.parseInt(hexCode, 16)));
    };
    var normalizeEmptyQueryParameters = (search, emptyQueryValue, originalSearch) => {
      const isAlways = emptyQueryValue === "always";
      const isNever = emptyQueryValue === "never";
      const keysWithoutEquals = isAlways || isNever ? void 0 : getKeysWithoutEquals(originalSearch);
      const normalizeKey = (key) => key.replaceAll("+", "%20");
      const formatEmptyValue = (normalizedKey) => {
        if (isAlways) {
          return `${normalizedKey}=`;
        }
        if (isNever) {
          return normalizedKey;
        }
        return keysWithoutEquals.has(decodeQueryKey(normalizedKey)) ? normalizedKey : `${normalizedKey}=`;
      };
      const normalizeParameter = (parameter) => {
        const equalIndex = parameter.indexOf("=");
        if (equalIndex === -1) {
          return formatEmptyValue(normalizeKey(parameter));
        }
        const key = parameter.slice(0, equalIndex);
        const value = parameter.slice(equalIndex + 1);
        if (value === "") {
          if (key === "") {
            return "=";
          }
          return formatEmptyValue(normalizeKey(key));
        }
        return `${normalizeKey(key)}=${value}`;
      };
      const parameters = search.slice(1).split("&").filter(Boolean);
      return parameters.length === 0 ? "" : `?${parameters.map((x) => normalizeParameter(x)).join("&")}`;
    };
    var normalizeDataURL = (urlString, { stripHash }) => {
      const match = /^data:(?<type>[^,]*?),(?<data>[^#]*?)(?:#(?<hash>.*))?$/.exec(urlString);
      if (!match) {
        throw new Error(`Invalid URL: ${urlString}`);
      }
      const { type, data, hash } = match.groups;
      const mediaType = type.split(";");
      const isBase64 = mediaType.at(-1) === "base64";
      if (isBase64) {
        mediaType.pop();
      }
      const mimeType = mediaType.shift().toLowerCase();
      const attributes = mediaType.map((attribute) => {
        let [key, value = ""] = attribute.split("=").map((string) => string.trim());
        if (key === "charset") {
          value = value.toLowerCase();
          if (value === DATA_URL_DEFAULT_CHARSET) {
            return "";
          }
        }
        return `${key}${value ? `=${value}` : ""}`;
      }).filter(Boolean);
      const normalizedMediaType = [...attributes];
      if (isBase64) {
        normalizedMediaType.push("base64");
      }
      if (normalizedMediaType.length > 0 || mimeType && mimeType !== DATA_URL_DEFAULT_MIME_TYPE) {
        normalizedMediaType.unshift(mimeType);
      }
      const hashPart = stripHash || !hash ? "" : `#${hash}`;
      return `data:${normalizedMediaType.join(";")},${isBase64 ? data.trim() : data}${hashPart}`;
    };
    function normalizeUrl(urlString, options) {
      options = {
        defaultProtocol: "http",
        normalizeProtocol: true,
        forceHttp: false,
        forceHttps: false,
        stripAuthentication: true,
        stripHash: false,
        stripTextFragment: true,
        stripWWW: true,
        removeQueryParameters: [/^utm_\w+/i],
        removeTrailingSlash: true,
        removeSingleSlash: true,
        removeDirectoryIndex: false,
        removeExplicitPort: false,
        sortQueryParameters: true,
        removePath: false,
        transformPath: false,
        emptyQueryValue: "preserve",
        ...options
      };
      if (typeof options.defaultProtocol === "string" && !options.defaultProtocol.endsWith(":")) {
        options.defaultProtocol = `${options.defaultProtocol}:`;
      }
      urlString = urlString.trim();
      if (/^data:/i.test(urlString)) {
        return normalizeDataURL(urlString, options);
      }
      const customProtocols = Array.isArray(options.customProtocols) ? options.customProtocols : [];
      const normalizedCustomProtocols = new Set(customProtocols.map((protocol) => normalizeCustomProtocolOption(protocol)).filter(Boolean));
      const customProtocol = getCustomProtocol(urlString);
      if (customProtocol && !normalizedCustomProtocols.has(customProtocol)) {
        return urlString;
      }
      const hasRelativeProtocol = urlString.startsWith("//");
      const isRelativeUrl = !hasRelativeProtocol && /^\.*\//.test(urlString);
      if (!isRelativeUrl && !customProtocol) {
        urlString = urlString.replace(/^(?!(?:\w+:)?\/\/)|^\/\//, options.defaultProtocol);
      }
      const urlObject = new URL(urlString);
      if (options.forceHttp && options.forceHttps) {
        throw new Error("The `forceHttp` and `forceHttps` options cannot be used together");
      }
      if (options.forceHttp && urlObject.protocol === "https:") {
        urlObject.protocol = "http:";
      }
      if (options.forceHttps && urlObject.protocol === "http:") {
        urlObject.protocol = "https:";
      }
      if (options.stripAuthentication) {
        urlObject.username = "";
        urlObject.password = "";
      }
      if (options.stripHash) {
        urlObject.hash = "";
      } else if (options.stripTextFragment) {
        urlObject.hash = urlObject.hash.replace(/#?:~:text.*?$/i, "");
      }
      if (urlObject.pathname) {
        const protocolRegex = /\b[a-z][a-z\d+\-.]{1,50}:\/\//g;
        let lastIndex = 0;
        let result = "";
        for (; ; ) {
          const match = protocolRegex.exec(urlObject.pathname);
          if (!match) {
            break;
          }
          const protocol = match[0];
          const protocolAtIndex = match.index;
          const intermediate = urlObject.pathname.slice(lastIndex, protocolAtIndex);
          result += intermediate.replaceAll(/\/{2,}/g, "/");
          result += protocol;
          lastIndex = protocolAtIndex + protocol.length;
        }
        const remnant = urlObject.pathname.slice(lastIndex);
        result += remnant.replaceAll(/\/{2,}/g, "/");
        urlObject.pathname = result;
      }
      if (urlObject.pathname) {
        try {
          urlObject.pathname = decodeURI(urlObject.pathname).replaceAll("\\", "%5C");
        } catch {
        }
      }
      if (options.removeDirectoryIndex === true) {
        options.removeDirectoryIndex = [/^index\.[a-z]+$/];
      }
      if (Array.isArray(options.removeDirectoryIndex) && options.removeDirectoryIndex.length > 0) {
        const pathComponents = urlObject.pathname.split("/").filter(Boolean);
        const lastComponent = pathComponents.at(-1);
        if (lastComponent && testParameter(lastComponent, options.removeDirectoryIndex)) {
          pathComponents.pop();
          urlObject.pathname = pathComponents.length > 0 ? `/${pathComponents.join("/")}/` : "/";
        }
      }
      if (options.removePath) {
        urlObject.pathname = "/";
      }
      if (options.transformPath && typeof options.transformPath === "function") {
        const pathComponents = urlObject.pathname.split("/").filter(Boolean);
        const newComponents = options.transformPath(pathComponents);
        urlObject.pathname = newComponents?.length > 0 ? `/${newComponents.join("/")}` : "/";
      }
      if (urlObject.hostname) {
        urlObject.hostname = urlObject.hostname.replace(/\.$/, "");
        if (options.stripWWW && /^www\.(?!www\.)[a-z\-\d]{1,63}\.[a-z.\-\d]{2,63}$/.test(urlObject.hostname)) {
          urlObject.hostname = urlObject.hostname.replace(/^www\./, "");
        }
      }
      const originalSearch = urlObject.search;
      let encodedReservedTokenRegex;
      if (options.sortQueryParameters && hasEncodedReservedCharactersRegex.test(originalSearch)) {
        const encodedReservedTokenPrefix = getTemporaryEncodedReservedTokenPrefix(originalSearch);
        urlObject.search = originalSearch.replaceAll(encodedReservedCharactersRegex, (match) => `${encodedReservedTokenPrefix}${match.slice(1).toUpperCase()}`);
        encodedReservedTokenRegex = new RegExp(`${encodedReservedTokenPrefix}([0-9A-F]{2})`, "g");
      }
      const hasKeepQueryParameters = Array.isArray(options.keepQueryParameters);
      const { searchParams } = urlObject;
      if (!hasKeepQueryParameters && Array.isArray(options.removeQueryParameters) && options.removeQueryParameters.length > 0) {
        for (const key of [...searchParams.keys()]) {
          if (testParameter(decodeReservedTokens(key, encodedReservedTokenRegex), options.removeQueryParameters)) {
            searchParams.delete(key);
          }
        }
      }
      if (!hasKeepQueryParameters && options.removeQueryParameters === true) {
        urlObject.search = "";
      }
      if (hasKeepQueryParameters && options.keepQueryParameters.length > 0) {
        for (const key of [...searchParams.keys()]) {
          if (!testParameter(decodeReservedTokens(key, encodedReservedTokenRegex), options.keepQueryParameters)) {
            searchParams.delete(key);
          }
        }
      } else if (hasKeepQueryParameters) {
        urlObject.search = "";
      }
      if (options.sortQueryParameters) {
        urlObject.search = sortSearchParameters(urlObject.searchParams, encodedReservedTokenRegex);
        urlObject.search = decodeURIComponent(urlObject.search.replaceAll(/%(?:26|23|3f|25|2b)/gi, (match) => `%25${match.slice(1)}`));
        if (encodedReservedTokenRegex) {
          urlObject.search = urlObject.search.replace(encodedReservedTokenRegex, "%$1");
        }
      }
      urlObject.search = normalizeEmptyQueryParameters(urlObject.search, options.emptyQueryValue, originalSearch);
      if (options.removeTrailingSlash) {
        urlObject.pathname = urlObject.pathname.replace(/\/$/, "");
      }
      if (options.removeExplicitPort && urlObject.port) {
        urlObject.port = "";
      }
      const oldUrlString = urlString;
      urlString = urlObject.toString();
      if (!options.removeSingleSlash && urlObject.pathname === "/" && !oldUrlString.endsWith("/") && urlObject.hash === "") {
        urlString = urlString.replace(/\/$/, "");
      }
      if ((options.removeTrailingSlash || urlObject.pathname === "/") && urlObject.hash === "" && options.removeSingleSlash) {
        urlString = urlString.replace(/\/$/, "");
      }
      if (hasRelativeProtocol && !options.normalizeProtocol) {
        urlString = urlString.replace(/^http:\/\//, "//");
      }
      if (options.stripProtocol) {
        urlString = urlString.replace(/^(?:https?:)?\/\//, "");
      }
      return urlString;
    }
    var parseUrl = (url, normalize = false) => {
      const GIT_RE = /^(?:([^@\s\/:\[\]]+)@|https?:\/\/)(\[[0-9A-Fa-f:.]+\]|[\w\.\-@]+)[\/:]((?:[^%]|%[0-9A-Fa-f]{2})+)$/;
      const GIT_USERLESS_RE = /^()([\w\-]+(?:\.[\w\-]+)+):((?:[^%\/]|%[0-9A-Fa-f]{2})(?:[^%]|%[0-9A-Fa-f]{2})*)$/;
      const throwErr = (msg) => {
        const err = new Error(msg);
        err.subject_url = url;
        throw err;
      };
      if (typeof url !== "string" || !url.trim()) {
        throwErr("Invalid url.");
      }
      if (url.length > parseUrl.MAX_INPUT_LENGTH) {
        throwErr("Input exceeds maximum length. If needed, change the value of parseUrl.MAX_INPUT_LENGTH.");
      }
      if (normalize) {
        if (typeof normalize !== "object") {
          normalize = {
            stripHash: false
          };
        }
        url = normalizeUrl(url, normalize);
      }
      const parsed = parsePath(url);
      const isUserlessScp = !parsed.parse_failed && parsed.protocol.includes(".") && !/^[^:]*:\/\//.test(url);
      if (parsed.parse_failed || isUserlessScp) {
        const href = isUserlessScp ? url : parsed.href;
        let hash = "";
        let hrefWithoutHash = href;
        const hashIndex = href.indexOf("#");
        if (hashIndex !== -1) {
          hash = href.slice(hashIndex + 1);
          hrefWithoutHash = href.slice(0, hashIndex);
        }
        const matched = hrefWithoutHash.match(isUserlessScp ? GIT_USERLESS_RE : GIT_RE);
        if (matched) {
          parsed.port = "";
          parsed.search = "";
          parsed.query = {};
          parsed.protocols = ["ssh"];
          parsed.protocol = "ssh";
          parsed.resource = matched[2];
          parsed.host = matched[2];
          parsed.user = matched[1];
          parsed.pathname = `/${matched[3]}`;
          parsed.parse_failed = false;
          parsed.hash = hash;
          parsed.href = hash ? `${hrefWithoutHash}#${hash}` : hrefWithoutHash;
        } else if (!isUserlessScp) {
          throwErr("URL parsing failed.");
        }
      }
      return parsed;
    };
    parseUrl.MAX_INPUT_LENGTH = 2048;
    module.exports = parseUrl;
  }
});

// node_modules/is-ssh/lib/index.js
var require_lib3 = __commonJS({
  "node_modules/is-ssh/lib/index.js"(exports, module) {
    var protocols = require_lib();
    function isSsh(input) {
      if (Array.isArray(input)) {
        return input.indexOf("ssh") !== -1 || input.indexOf("rsync") !== -1;
      }
      if (typeof input !== "string") {
        return false;
      }
      const prots = protocols(input);
      input = input.substring(input.indexOf("://") + 3);
      if (isSsh(prots)) {
        return true;
      }
      const urlPortPattern = new RegExp(".([a-zA-Z\\d]+):(\\d+)/");
      return !input.match(urlPortPattern) && input.indexOf("@") < input.indexOf(":");
    }
    module.exports = isSsh;
  }
});

// node_modules/git-up/lib/index.js
var require_lib4 = __commonJS({
  "node_modules/git-up/lib/index.js"(exports, module) {
    "use strict";
    var parseUrl = require_dist();
    var isSsh = require_lib3();
    function gitUp(input) {
      let output = parseUrl(input);
      output.token = "";
      if (output.password === "x-oauth-basic") {
        output.token = output.user;
      } else if (output.user === "x-token-auth") {
        output.token = output.password;
      }
      if (isSsh(output.protocols) || output.protocols.length === 0 && isSsh(input)) {
        output.protocol = "ssh";
      } else if (output.protocols.length) {
        output.protocol = output.protocols[0];
      } else {
        output.protocol = "file";
        output.protocols = ["file"];
      }
      output.href = output.href.replace(/\/$/, "");
      return output;
    }
    module.exports = gitUp;
  }
});

// node_modules/git-url-parse/lib/index.js
var require_lib5 = __commonJS({
  "node_modules/git-url-parse/lib/index.js"(exports, module) {
    "use strict";
    var gitUp = require_lib4();
    var PATH_KEYWORDS = [
      "-",
      "blob",
      "tree",
      "commit",
      "commits",
      "issues",
      "pull",
      "pulls",
      "releases",
      "src",
      "raw",
      "edit"
    ];
    function gitUrlParse(url, refs) {
      refs = refs || [];
      if (typeof url !== "string") {
        throw new Error("The url must be a string.");
      }
      if (!refs.every((item) => typeof item === "string")) {
        throw new Error("The refs should contain only strings");
      }
      const shorthandRe = /^([a-z\d-]{1,39})\/([-\.\w]{1,100})(#.*)?$/i;
      if (shorthandRe.test(url)) {
        url = `https://github.com/${url}`;
      }
      let urlInfo = isLocalPath(url) ? parseLocalPath(url) : parseRemoteUrl(url), sourceParts = urlInfo.resource.split("."), splits = null;
      urlInfo.toString = function(type) {
        return gitUrlParse.stringify(this, type);
      };
      urlInfo.getArchiveUrls = function(ref) {
        return gitUrlParse.getArchiveUrls(this, ref);
      };
      urlInfo.source = sourceParts.length > 2 ? sourceParts.slice(1 - sourceParts.length).join(".") : urlInfo.source = urlInfo.resource;
      urlInfo.git_suffix = /\.git$/.test(urlInfo.pathname);
      const pathSegments = urlInfo.pathname.replace(/(^\/)|(\/$)/g, "").replace(/\.git$/, "").split("/").map(decodeURIComponent);
      urlInfo.name = pathSegments.join("/");
      urlInfo.owner = decodeURIComponent(urlInfo.user);
      switch (urlInfo.source) {
        case "git.cloudforge.com":
          urlInfo.owner = urlInfo.user;
          urlInfo.organization = sourceParts[0];
          urlInfo.source = "cloudforge.com";
          break;
        case "visualstudio.com":
          if (urlInfo.resource === "vs-ssh.visualstudio.com") {
            splits = pathSegments.slice();
            if (splits.length === 4) {
              urlInfo.organization = splits[1];
              urlInfo.owner = splits[2];
              urlInfo.name = splits[3];
              urlInfo.full_name = splits[2] + "/" + splits[3];
            }
            break;
          } else {
            splits = pathSegments.slice();
            if (sourceParts.length > 2) {
              urlInfo.organization = sourceParts[0];
            }
            if (splits.length === 2) {
              urlInfo.owner = splits[1];
              urlInfo.name = splits[1];
              urlInfo.full_name = "_git/" + urlInfo.name;
            } else if (splits.length === 3) {
              urlInfo.name = splits[2];
              if (splits[0] === "DefaultCollection") {
                urlInfo.owner = splits[2];
                urlInfo.organization = splits[0];
                urlInfo.full_name = urlInfo.organization + "/_git/" + urlInfo.name;
              } else {
                urlInfo.owner = splits[0];
                urlInfo.full_name = urlInfo.owner + "/_git/" + urlInfo.name;
              }
            } else if (splits.length === 4) {
              urlInfo.organization = splits[0];
              urlInfo.owner = splits[1];
              urlInfo.name = splits[3];
              urlInfo.full_name = urlInfo.organization + "/" + urlInfo.owner + "/_git/" + urlInfo.name;
            }
            break;
          }
        // Azure DevOps (formerly Visual Studio Team Services)
        case "dev.azure.com":
        case "azure.com":
          if (urlInfo.resource === "ssh.dev.azure.com") {
            splits = pathSegments.slice();
            if (splits.length === 4) {
              urlInfo.organization = splits[1];
              urlInfo.owner = splits[2];
              urlInfo.name = splits[3];
            }
            break;
          } else {
            splits = pathSegments.slice();
            if (splits.length === 5) {
              urlInfo.organization = splits[0];
              urlInfo.owner = splits[1];
              urlInfo.name = splits[4];
              urlInfo.full_name = "_git/" + urlInfo.name;
            } else if (splits.length === 3) {
              urlInfo.name = splits[2];
              if (splits[0] === "DefaultCollection") {
                urlInfo.owner = splits[2];
                urlInfo.organization = splits[0];
                urlInfo.full_name = urlInfo.organization + "/_git/" + urlInfo.name;
              } else {
                urlInfo.owner = splits[0];
                urlInfo.full_name = urlInfo.owner + "/_git/" + urlInfo.name;
              }
            } else if (splits.length === 4) {
              urlInfo.organization = splits[0];
              urlInfo.owner = splits[1];
              urlInfo.name = splits[3];
              urlInfo.full_name = urlInfo.organization + "/" + urlInfo.owner + "/_git/" + urlInfo.name;
            }
            if (urlInfo.query && urlInfo.query["path"]) {
              urlInfo.filepath = urlInfo.query["path"].replace(/^\/+/g, "");
            }
            if (urlInfo.query && urlInfo.query["version"]) {
              urlInfo.ref = urlInfo.query["version"].replace(/^GB/, "");
            }
            break;
          }
        default:
          splits = pathSegments.slice();
          let nameIndex = splits.length - 1;
          if (splits.length >= 2) {
            const keywordIndex = splits.findIndex((segment, index) => index >= 2 && PATH_KEYWORDS.indexOf(segment) >= 0);
            if (keywordIndex > 0) {
              nameIndex = keywordIndex - 1;
            }
            urlInfo.owner = splits.slice(0, nameIndex).join("/");
            urlInfo.name = splits[nameIndex];
          }
          urlInfo.ref = "";
          urlInfo.filepathtype = "";
          urlInfo.filepath = "";
          const offsetNameIndex = splits.length > nameIndex && splits[nameIndex + 1] === "-" ? nameIndex + 1 : nameIndex;
          if (splits.length > offsetNameIndex + 2 && ["raw", "src", "blob", "tree", "edit"].indexOf(splits[offsetNameIndex + 1]) >= 0) {
            urlInfo.filepathtype = splits[offsetNameIndex + 1];
            urlInfo.ref = splits[offsetNameIndex + 2];
            if (splits.length > offsetNameIndex + 3) {
              urlInfo.filepath = splits.slice(offsetNameIndex + 3).join("/");
            }
          } else if (splits.length > offsetNameIndex + 2 && splits[offsetNameIndex + 1] === "commit") {
            urlInfo.commit = splits[offsetNameIndex + 2];
          } else if (splits.length > offsetNameIndex + 2 && splits[offsetNameIndex + 1] === "commits") {
            urlInfo.ref = splits[offsetNameIndex + 2];
          } else if (splits.length === nameIndex + 1 && urlInfo.hash) {
            urlInfo.ref = decodeURIComponent(urlInfo.hash);
          }
          urlInfo.organization = urlInfo.owner;
          break;
      }
      if (!urlInfo.full_name) {
        urlInfo.full_name = urlInfo.owner;
        if (urlInfo.name) {
          urlInfo.full_name && (urlInfo.full_name += "/");
          urlInfo.full_name += urlInfo.name;
        }
      }
      if (urlInfo.owner.startsWith("scm/")) {
        urlInfo.source = "bitbucket-server";
        urlInfo.owner = urlInfo.owner.replace("scm/", "");
        urlInfo.organization = urlInfo.owner;
        urlInfo.full_name = `${urlInfo.owner}/${urlInfo.name}`;
      }
      const bitbucket = /(projects|users)\/(.*?)\/repos\/(.*?)((\/.*$)|$)/;
      const matches = bitbucket.exec(urlInfo.pathname);
      if (matches != null) {
        urlInfo.source = "bitbucket-server";
        if (matches[1] === "users") {
          urlInfo.owner = "~" + matches[2];
        } else {
          urlInfo.owner = matches[2];
        }
        urlInfo.organization = urlInfo.owner;
        urlInfo.name = matches[3];
        splits = matches[4].split("/");
        if (splits.length > 1) {
          if (["raw", "browse"].indexOf(splits[1]) >= 0) {
            urlInfo.filepathtype = splits[1];
            if (splits.length > 2) {
              urlInfo.filepath = splits.slice(2).join("/");
            }
          } else if (splits[1] === "commits" && splits.length > 2) {
            urlInfo.commit = splits[2];
          }
        }
        urlInfo.full_name = `${urlInfo.owner}/${urlInfo.name}`;
        if (urlInfo.query.at) {
          urlInfo.ref = urlInfo.query.at;
        } else {
          urlInfo.ref = "";
        }
      }
      if (refs.length !== 0 && urlInfo.ref) {
        const matchedRef = findLongestMatchingSubstring(urlInfo.href, refs);
        if (matchedRef) {
          urlInfo.ref = matchedRef;
          urlInfo.filepath = urlInfo.href.split(matchedRef + "/")[1];
        }
      }
      return urlInfo;
    }
    gitUrlParse.stringify = function(obj, type) {
      type = type || (obj.protocols && obj.protocols.length ? obj.protocols.join("+") : obj.protocol);
      const port = obj.port ? `:${obj.port}` : "";
      const user = obj.user || "git";
      const maybeGitSuffix = obj.git_suffix ? ".git" : "";
      switch (type) {
        case "ssh":
          if (port)
            return `ssh://${user}@${obj.resource}${port}/${obj.full_name}${maybeGitSuffix}`;
          else
            return `${user}@${obj.resource}:${obj.full_name}${maybeGitSuffix}`;
        case "git+ssh":
        case "ssh+git":
        case "ftp":
        case "ftps":
          return `${type}://${user}@${obj.resource}${port}/${obj.full_name}${maybeGitSuffix}`;
        case "http":
        case "https":
          const auth = obj.token ? buildToken(obj) : obj.user && (obj.protocols.includes("http") || obj.protocols.includes("https")) ? `${obj.user}@` : "";
          return `${type}://${auth}${obj.resource}${port}/${buildPath(obj)}${maybeGitSuffix}`;
        default:
          return obj.href;
      }
    };
    gitUrlParse.getArchiveUrls = function(obj, ref) {
      ref = ref || obj.ref || "HEAD";
      const encodedRef = ref.split("/").map(encodeURIComponent).join("/");
      const base = `https://${obj.resource}/${buildPath(obj)}`;
      let build = null;
      switch (obj.resource) {
        case "github.com":
          build = (ext) => `${base}/archive/${encodedRef}.${ext}`;
          break;
        case "gitlab.com":
          build = (ext) => `${base}/-/archive/${encodedRef}/${encodeURIComponent(obj.name + "-" + ref.replace(/\//g, "-"))}.${ext}`;
          break;
        case "bitbucket.org":
          build = (ext) => `${base}/get/${encodedRef}.${ext}`;
          break;
        default:
          return null;
      }
      return {
        "tar.gz": build("tar.gz"),
        "zip": build("zip")
      };
    };
    function isLocalPath(url) {
      return /^(\/|\.{1,2}(\/|$)|~(\/|$))/.test(url);
    }
    function parseLocalPath(path) {
      return {
        protocols: ["file"],
        protocol: "file",
        port: "",
        resource: "",
        host: "",
        user: "",
        password: "",
        pathname: path,
        hash: "",
        search: "",
        href: path,
        query: {},
        parse_failed: false,
        token: ""
      };
    }
    function parseRemoteUrl(url) {
      const urlInfo = gitUp(url);
      const match = /^([a-z][a-z\d+.-]*):\/\/([^\/?#]+)/i.exec(url);
      if (urlInfo.resource || !match || match[1].toLowerCase() === "file") {
        return urlInfo;
      }
      const fixed = gitUp(`https://${url.slice(match[1].length + 3)}`);
      const port = /:(\d+)$/.exec(match[2].replace(/^.*@/, ""));
      fixed.port = port ? port[1] : "";
      fixed.host = fixed.resource + (fixed.port ? `:${fixed.port}` : "");
      fixed.protocols = urlInfo.protocols;
      fixed.protocol = urlInfo.protocol;
      fixed.href = urlInfo.href;
      return fixed;
    }
    function buildToken(obj) {
      switch (obj.source) {
        case "bitbucket.org":
          return `x-token-auth:${obj.token}@`;
        default:
          return `${obj.token}@`;
      }
    }
    function buildPath(obj) {
      switch (obj.source) {
        case "bitbucket-server":
          return `scm/${obj.full_name}`;
        default:
          const encoded_full_name = obj.full_name.split("/").map((x) => encodeURIComponent(x)).join("/");
          return encoded_full_name;
      }
    }
    function findLongestMatchingSubstring(string, array) {
      let longestMatch = "";
      array.forEach((item) => {
        if (string.includes(item) && item.length > longestMatch.length) {
          longestMatch = item;
        }
      });
      return longestMatch;
    }
    module.exports = gitUrlParse;
  }
});

// src/ci/forges/links.ts
var import_git_url_parse = __toESM(require_lib5(), 1);
var FORGES = [
  { forge: "github", host: "github.com", variable: "GITHUB_API_URL", publicApi: "https://api.github.com" },
  { forge: "gitlab", host: "gitlab.com", variable: "GITLAB_API_URL", publicApi: "https://gitlab.com/api/v4" }
];
function hostingOf(remote) {
  try {
    const { resource: host, owner, name } = (0, import_git_url_parse.default)(remote ?? "");
    return host && owner && name ? { host, path: `${owner}/${name}` } : void 0;
  } catch {
    return void 0;
  }
}
function webAddress(hosting) {
  return hosting && `https://${hosting.host}/${hosting.path}`;
}
function githubRepository({ env, signal, onEvent }, apiUrl, path) {
  const [owner = "", repo = ""] = path.split("/");
  return { apiUrl, owner, repo, env, signal, onEvent };
}
function githubLink(repository, token) {
  return {
    open: async () => token ? (await import("./github-BHGHWU4S.js")).github(repository, token) : void 0,
    lack: "GITHUB_TOKEN is not set."
  };
}
function gitlabLink(context, project) {
  const token = context.env.GITLAB_TOKEN;
  return {
    open: async () => token && project ? (await import("./gitlab-BF7BZP6U.js")).gitlab(project, token, context) : void 0,
    lack: "GITLAB_TOKEN is not set."
  };
}
function projectOfGitlabJob({
  CI_API_V4_URL: apiUrl,
  CI_PROJECT_ID: id
}) {
  return apiUrl && id ? { apiUrl, id } : void 0;
}
function apiOf(env, { host }) {
  const own = FORGES.find((each) => each.host === host);
  const apis = (own ? [own] : FORGES).flatMap(({ forge, variable, publicApi }) => {
    const url = env[variable] || own && publicApi;
    if (url && !(/^https?:\/\//.test(url) && URL.canParse(url)))
      throw new InputError(`${variable} is no address. Write it like: ${publicApi}`);
    return url ? { forge, url: url.replace(/\/+$/, "") } : [];
  });
  return apis.length > 1 ? apis.find(({ url }) => `.${new URL(url).hostname}`.endsWith(`.${host}`)) : apis[0];
}
function linkTo(context, hosting, token) {
  const api = hosting && apiOf(context.env, hosting);
  if (!hosting || !api) {
    const lack = "the repository is not on github.com or gitlab.com. For a server of your own, set GITHUB_API_URL or GITLAB_API_URL.";
    return { open: async () => void 0, lack };
  }
  return api.forge === "github" ? githubLink(githubRepository(context, api.url, hosting.path), token) : gitlabLink(context, { apiUrl: api.url, id: hosting.path });
}

export {
  hostingOf,
  webAddress,
  githubRepository,
  githubLink,
  gitlabLink,
  projectOfGitlabJob,
  apiOf,
  linkTo
};
