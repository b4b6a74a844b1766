package api

// A Role is what a person is in one course.
type Role string

// The roles. Teachers and assistants are the staff.
const (
	Student   Role = "student"
	Assistant Role = "assistant"
	Teacher   Role = "teacher"
)

// IsStaff reports whether the role sees every student's work.
func (r Role) IsStaff() bool { return r == Teacher || r == Assistant }

// Me is whoever holds an access code.
type Me struct {
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Courses []Course `json:"courses"`
}

// A Course is one that a person belongs to.
type Course struct {
	Slug  string `json:"slug"`
	Title string `json:"title"`
	Role  Role   `json:"role"`
	// Assignments are left out of a list of courses.
	Assignments []Assignment `json:"assignments,omitzero"`
}

// A CourseChange makes a course, or changes one.
type CourseChange struct {
	Title Optional[string] `json:"title,omitzero"`
}

// A Roster is people of a course.
type Roster struct {
	People   []Person `json:"people"`
	Warnings []string `json:"warnings,omitempty"`
}

// A Person is a member of a course. The code is there only when it has just been made.
type Person struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Role Role   `json:"role"`
	Code string `json:"code,omitempty"`
}

// A PersonChange adds one person to a course, or changes one.
type PersonChange struct {
	Name Optional[string] `json:"name,omitzero"`
	Role Optional[Role]   `json:"role,omitzero"`
}
