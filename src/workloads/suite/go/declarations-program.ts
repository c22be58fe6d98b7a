// Only Go's own parser knows the user's Go. This has no generics, since the user's go.mod may forbid them.

/** Is given a JSON file that lists source files, and prints a `SourceFile` for each. */
export const DECLARATIONS_PROGRAM: string = String.raw`package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"os"
	"strconv"
	"strings"
)

type object = map[string]interface{}
type set = map[string]bool

type source struct {
	text           []byte
	file           *ast.File
	base           int
	importsTesting bool
}

func check(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func listOf(items set) []string {
	list := []string{}
	for item := range items {
		list = append(list, item)
	}
	return list
}

// Without comments, and without the commas and semicolons that only end a line.
func (s *source) tokens(node ast.Node) string {
	text := s.text[int(node.Pos())-s.base : int(node.End())-s.base]
	var reader scanner.Scanner
	reader.Init(token.NewFileSet().AddFile("", -1, len(text)), text, nil, 0)
	var words []string
	for last := token.ILLEGAL; ; {
		_, kind, word := reader.Scan()
		if kind == token.EOF {
			return strings.Join(words, " ")
		}
		if (kind == token.RBRACE || kind == token.RPAREN) && (last == token.COMMA || last == token.SEMICOLON) {
			words = words[:len(words)-1]
		}
		if !kind.IsLiteral() {
			word = kind.String()
		}
		words, last = append(words, word), kind
	}
}

func (s *source) directives(from, to token.Pos) string {
	found := ""
	for _, group := range s.file.Comments {
		if group.End() <= from || group.Pos() >= to {
			continue
		}
		for _, comment := range group.List {
			if strings.HasPrefix(comment.Text, "//go:") && !strings.HasPrefix(comment.Text, "//go:generate") {
				found += comment.Text + "\n"
			}
		}
	}
	return found
}

func (s *source) typesOf(fields *ast.FieldList) string {
	types := ""
	if fields != nil {
		for _, field := range fields.List {
			types += s.tokens(field.Type)
			for more := 1; more < len(field.Names); more++ {
				types += s.tokens(field.Type)
			}
		}
	}
	return "(" + types + ")"
}

func (s *source) startsSubBenchmark(call *ast.CallExpr) bool {
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok && selector.Sel.Name == "Run" && len(call.Args) == 2 {
		if name, ok := selector.X.(*ast.Ident); ok && name.Obj != nil {
			if field, ok := name.Obj.Decl.(*ast.Field); ok {
				return s.importsTesting && baseName(field.Type) == "testing.B"
			}
		}
	}
	return false
}

// Conversions too. What has no plain name is "?", and so is a receive from a channel.
func calleesIn(node ast.Node) []string {
	found := set{}
	ast.Inspect(node, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncLit:
			return false
		case *ast.UnaryExpr:
			if node.Op == token.ARROW {
				found["?"] = true
			}
		case *ast.CallExpr:
			if _, isConversion := node.Fun.(*ast.ArrayType); !isConversion {
				found[baseName(node.Fun)] = true
			}
		}
		return true
	})
	return listOf(found)
}

func baseName(node ast.Expr) string {
	switch node := node.(type) {
	case *ast.Ident:
		return node.Name
	case *ast.StarExpr:
		return baseName(node.X)
	case *ast.ParenExpr:
		return baseName(node.X)
	case *ast.IndexExpr:
		return baseName(node.X)
	case *ast.IndexListExpr:
		return baseName(node.X)
	case *ast.SelectorExpr:
		if prefix, ok := node.X.(*ast.Ident); ok {
			return prefix.Name + "." + node.Sel.Name
		}
	}
	return "?"
}

func (s *source) addPart(parts *[]object, label string, roots ...ast.Node) {
	names, members, selected, handed, bodies := set{}, set{}, set{}, set{}, []int{}
	own := object{"label": label}
	*parts = append(*parts, own)
	var visit func(ast.Node) bool
	visit = func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Ident:
			names[node.Name] = true
		case *ast.FuncLit:
			bodies = append(bodies, int(node.Body.Lbrace)-s.base+1)
		case *ast.SelectorExpr:
			if name, ok := node.X.(*ast.Ident); ok && name.Obj == nil {
				members[name.Name+"."+node.Sel.Name] = true
			} else {
				selected[node.Sel.Name] = true
				ast.Inspect(node.X, visit)
			}
			return false
		case *ast.AssignStmt:
			if literal, ok := node.Rhs[0].(*ast.FuncLit); ok && node.Tok == token.DEFINE && len(node.Lhs) == 1 {
				s.addPart(parts, baseName(node.Lhs[0]), literal)
				return false
			}
		case *ast.CallExpr:
			if !s.startsSubBenchmark(node) {
				break
			}
			switch body := node.Args[1].(type) {
			case *ast.FuncLit:
				s.addPart(parts, "", body)
			case *ast.Ident:
				handed[body.Name] = true
			default:
				return true
			}
			ast.Inspect(node.Args[0], visit)
			return false
		}
		return true
	}
	for _, root := range roots {
		if body, ok := root.(*ast.BlockStmt); ok {
			bodies = append(bodies, int(body.Lbrace)-s.base+1)
		}
		ast.Inspect(root, visit)
	}
	own["names"], own["members"], own["selected"] = listOf(names), listOf(members), listOf(selected)
	own["handed"], own["bodies"] = listOf(handed), bodies
}

func (s *source) partsOf(roots ...ast.Node) []object {
	var parts []object
	s.addPart(&parts, "", roots...)
	return parts
}

func (s *source) declaration(kind string, names []*ast.Ident, directives string, node ast.Node, roots ...ast.Node) object {
	var words []string
	for _, name := range names {
		words = append(words, name.Name)
	}
	hash := fmt.Sprintf("%x", sha256.Sum256([]byte(directives+s.tokens(node))))
	return object{"kind": kind, "names": words, "hash": hash, "parts": s.partsOf(roots...)}
}

func (s *source) function(node *ast.FuncDecl, directives string) object {
	roots := []ast.Node{node.Type}
	if node.Body != nil {
		roots = append(roots, node.Body)
	}
	if node.Recv == nil {
		return s.declaration("func", []*ast.Ident{node.Name}, directives, node, roots...)
	}
	found := s.declaration("method", []*ast.Ident{node.Name}, directives, node, append(roots, node.Recv)...)
	found["method"] = object{
		"receiver":  baseName(node.Recv.List[0].Type),
		"signature": s.typesOf(node.Recv) + s.typesOf(node.Type.Params) + s.typesOf(node.Type.Results),
		"uses":      s.partsOf(node.Type)[0],
	}
	return found
}

func (s *source) group(node *ast.GenDecl, directives string) (found []object) {
	var constants []*ast.Ident
	dependsOnOrder := false
	for _, spec := range node.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			one := s.declaration("type", []*ast.Ident{spec.Name}, directives, spec, spec)
			if spec.Assign.IsValid() {
				one["aliasOf"] = baseName(spec.Type)
			}
			found = append(found, one)
		case *ast.ValueSpec:
			one := s.declaration(node.Tok.String(), spec.Names, directives, spec, spec)
			if node.Tok == token.VAR {
				one["callees"] = calleesIn(spec)
			}
			found = append(found, one)
			constants = append(constants, spec.Names...)
			dependsOnOrder = dependsOnOrder || len(spec.Values) == 0 || strings.Contains(s.tokens(spec), "iota")
		}
	}
	if node.Tok == token.CONST && dependsOnOrder {
		return []object{s.declaration("const", constants, directives, node, node)}
	}
	return found
}

func read(path string) object {
	text, err := os.ReadFile(path)
	check(err)
	files := token.NewFileSet()
	base := files.Base()
	file, err := parser.ParseFile(files, path, text, parser.ParseComments)
	check(err)
	s := &source{text, file, base, false}
	imports, declarations, inInterfaces := []object{}, []object{}, set{}
	for _, spec := range file.Imports {
		imported, err := strconv.Unquote(spec.Path.Value)
		check(err)
		if spec.Name == nil {
			s.importsTesting = s.importsTesting || imported == "testing"
			imports = append(imports, object{"path": imported})
		} else {
			imports = append(imports, object{"path": imported, "name": spec.Name.Name})
		}
	}
	from := file.Package
	for _, node := range file.Decls {
		directives := s.directives(from, node.End())
		from = node.End()
		switch node := node.(type) {
		case *ast.FuncDecl:
			declarations = append(declarations, s.function(node, directives))
		case *ast.GenDecl:
			declarations = append(declarations, s.group(node, directives)...)
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		if node, ok := node.(*ast.InterfaceType); ok {
			for _, field := range node.Methods.List {
				for _, name := range field.Names {
					inInterfaces[name.Name] = true
				}
			}
		}
		return true
	})
	header := s.directives(token.NoPos, file.Package)
	return object{"header": header, "imports": imports, "declarations": declarations, "inInterfaces": listOf(inInterfaces)}
}

func main() {
	list, err := os.ReadFile(os.Args[1])
	check(err)
	var paths []string
	check(json.Unmarshal(list, &paths))
	files := object{}
	for _, path := range paths {
		files[path] = read(path)
	}
	check(json.NewEncoder(os.Stdout).Encode(files))
}
`;
