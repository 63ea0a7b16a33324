{let a=document.currentScript.src,i=["application","apputils","codeeditor","coreutils","launcher","notebook","outputarea","services","settingregistry"],e,s=async t=>e[t]&&(await Object.values(e[t])[0].
get())();(window._JUPYTERLAB??={})["snl-guide"]={init:t=>{e=t},async get(){let t=await Promise.all([...i.map(o=>`@jupyterlab/${o}`),"@lumino/widgets"].map(s)),{makePlugin:n}=await import(new URL("plug\
in.js",a));return()=>({__esModule:!0,default:n(Object.assign({},...t))})}}}
