async function f(e,o){let s=Object.values(e).reduce((a,{size:l})=>a+l,0),[t,n]=[0,null],u=()=>(clearTimeout(n),n=setTimeout(()=>postMessage({failed:"download"}),6e4)),p=async([a,{address:l}],d="force-\
cache")=>{let c=await fetch(new URL(l,o),{cache:d});if(c.status===404&&d==="reload")throw"gone";let m=(i,r)=>(u(),postMessage({loaded:Math.min(s,t+=i.length),total:s}),r.enqueue(i));try{if(!c.ok)throw c.
status;let i=c.body.pipeThrough(new TransformStream({transform:m})).pipeThrough(new DecompressionStream("gzip"));return[a,new Uint8Array(await new Response(i).arrayBuffer())]}catch(i){if(d==="reload")
throw i;return p([a,{address:l}],"reload")}};return u(),Object.fromEntries(await Promise.all(Object.entries(e).map(a=>p(a))).finally(()=>clearTimeout(n)))}function g({FS:e},o){let s=o.indexOf(10)+1;for(let[
t,n]of JSON.parse(new TextDecoder().decode(o.subarray(0,s))))e.mkdirTree(`/packages/${t}`.replace(/\/[^/]*$/,"")),e.writeFile(`/packages/${t}`,o.subarray(s,s+=n),{canOwn:!0})}async function w(e,{runtime:o,
top:s,program:t,playground:n,link:u}){let p=r=>import(URL.createObjectURL(new Blob([r],{type:"text/javascript"}))),[{loadPyodide:a},l]=await Promise.all([p(e.loader),p(e.glue)]),d={"pyodide.asm.wasm":e.
wasm,"python_stdlib.zip":e.standard};self.fetch=async r=>new Response(d[`${r}`.split("/").at(-1)],{headers:{"Content-Type":"application/wasm"}});let c={PYTHONDONTWRITEBYTECODE:"1",PYTHONHASHSEED:"0"},
m=await a({indexURL:s,lockFileContents:o.lock,createPyodideModule:l.default,env:c,stderr:()=>{}});for(let r of[e.libraries,e.course,e.more].filter(Boolean))g(m,r);return m.runPython(`
import json, sys
sys.path.append("/packages")

def begin(program, playground, link, post):
    from snl_core.widgets import host
    host.playground, host.link = playground, link
    from snl_classroom.site.stage import Stage
    return Stage(json.loads(program), post).serve

begin`)(JSON.stringify(t),n,u,r=>postMessage(JSON.parse(r)))}onmessage=async({data:e})=>{let o,s=self.DecompressionStream&&self.WebAssembly?"download":"start";try{let t=await f(e.runtime.files,e.top);
s="start",o=await w(t,e)}catch(t){return postMessage({failed:t==="gone"?t:s,error:`${t}`})}onmessage=({data:t})=>postMessage(JSON.parse(o(t))),postMessage({ready:!0})};
